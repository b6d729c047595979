import type { QueryConfig, QueryResult, QueryResultRow } from 'pg';
import type { Journal } from '../assembly.ts';
import { inSlices } from '../queries/sweep.ts';
import type { RoomRecord } from '../store.ts';
import * as statements from './statements.ts';

export type Query = <Row extends QueryResultRow>(config: QueryConfig) => Promise<QueryResult<Row>>;

export function postgresJournal(query: Query): Journal {
  /** A named statement is parsed once on each connection. */
  async function run<Row extends QueryResultRow>(
    name: keyof typeof statements,
    ...values: unknown[]
  ): Promise<Row[]> {
    return (await query<Row>({ name, text: statements[name], values })).rows;
  }

  return {
    async create(code, entry, members, at) {
      return (await run('CREATE', code, entry, members, at)).length > 0;
    },

    async commit(writes) {
      const rows = await run<{ code: string }>('COMMIT', JSON.stringify(writes));
      const applied = new Set(rows.map((row) => row.code));
      return writes.map((write) => applied.has(write.code));
    },

    read: async (code, after) => (await run<RoomRecord>('READ', code, after))[0] ?? null,

    async seqs(codes) {
      const rows = await run<{ code: string; seq: number }>('SEQS', codes);
      return new Map(rows.map((row) => [row.code, row.seq]));
    },

    async trim(code) {
      await run('TRIM', code);
    },

    async sweep(before) {
      await inSlices(async () => (await run('SWEEP_EXPIRED', before)).length);
      let after: string | null | undefined = '';
      while (typeof after === 'string') {
        const rows: { last: string | null }[] = await run('SWEEP_SUPERSEDED', after);
        after = rows[0]?.last;
      }
    },
  };
}
