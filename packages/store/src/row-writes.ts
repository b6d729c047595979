import { sql, type RawBuilder } from 'kysely';
import type { Row, RowWrite } from './room-log.ts';

function equalities(row: Row, ifNull: string): RawBuilder<unknown>[] {
  return Object.entries(row).map(([column, value]) =>
    value === null
      ? sql`${sql.ref(column)} ${sql.raw(ifNull)}`
      : sql`${sql.ref(column)} = ${value}`,
  );
}

function exists({ table, where }: { table: string; where: Row }): RawBuilder<unknown> {
  const matches = sql.join(equalities(where, 'is null'), sql` and `);
  return sql`exists (select 1 from ${sql.table(table)} where ${matches})`;
}

/** The statement for a feature's write, which does nothing unless `condition` holds. */
export function statementFor(write: RowWrite, condition = sql`true`): RawBuilder<unknown> {
  const table = sql.table(write.table);
  if ('insert' in write) {
    const columns = sql.join(Object.keys(write.insert).map((column) => sql.ref(column)));
    const values = sql.join(Object.values(write.insert));
    const where = write.onlyIf ? sql`${condition} and ${exists(write.onlyIf)}` : condition;
    return sql`insert into ${table} (${columns}) select ${values} where ${where} on conflict do nothing`;
  }
  const where = sql.join([...equalities(write.where, 'is null'), condition], sql` and `);
  return sql`update ${table} set ${sql.join(equalities(write.set, '= null'))} where ${where}`;
}
