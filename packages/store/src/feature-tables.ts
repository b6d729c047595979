import type { RowWrite, Row } from './room-log.ts';

export const DAY = 24 * 60 * 60 * 1000;

/** When the store deletes a table's rows. With no rule they stay, unless a foreign key says not. */
export interface TableRules<Column = string> {
  /** The column that names a guest. The row is deleted with that guest. */
  guest?: Column;
  /** The guest does not expire while it has a row here. */
  keepsGuest?: boolean;
  /** The row is deleted this many days after the time in this column, which needs an index. */
  expires?: { column: Column; days: number };
  /** How many rows one statement deletes, if they are too large for the usual 25. */
  slice?: number;
}

/** All that the store needs to know of a feature. */
export interface FeatureTables<Rows = unknown> {
  name: string;
  /** SQL that suits both databases, each run once. Add to the end; never edit one. */
  migrations: readonly string[];
  /** Each table comes after those that it refers to. */
  tables: Readonly<Record<string, TableRules>>;
  /** Never set: it carries the types of the rows to `Store.queries`. */
  rows?: Rows;
}

export type RulesFor<Rows> = { [Table in keyof Rows]: TableRules<keyof Rows[Table] & string> };

/** Makes the writes that can join a room's commit. */
interface RowWriter<Rows> {
  insert<Table extends keyof Rows & string>(table: Table, row: Rows[Table]): RowWrite;
  update<Table extends keyof Rows & string>(
    table: Table,
    set: Partial<Rows[Table]>,
    where: Partial<Rows[Table]>,
  ): RowWrite;
}

export function defineTables<Rows>(
  definition: Omit<FeatureTables<Rows>, 'tables'> & { tables: RulesFor<Rows> },
): FeatureTables<Rows> & RowWriter<Rows> {
  return {
    ...definition,
    insert: (table, row) => ({ table, insert: row as Row }),
    update: (table, set, where) => ({ table, set: set as Row, where: where as Row }),
  };
}

/** A use is recorded at most once a day, so that reading costs no write. */
export function isNewUse(usedAt: number, now: number): boolean {
  return Math.abs(now - usedAt) >= DAY;
}
