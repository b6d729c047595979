import { StoreError } from '../error.ts';

const CAUSES: readonly [code: RegExp, cause: string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL|SQLITE_IOERR_SHMSIZE)$/, 'the disk is full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_(READONLY|CANTOPEN|PERM))/, 'it is read-only for this user'],
  [/^(EEXIST|ENOTDIR)$/, 'a file stands where a folder should be'],
  [/^SQLITE_BUSY/, 'another program is writing to its database'],
  [/^SQLITE_(NOTADB|CORRUPT)/, 'its database is damaged, so restore a backup'],
  [/^SQLITE_CONSTRAINT_FOREIGNKEY$/, 'what a new row belongs to has just been deleted'],
  [/^SQLITE_IOERR/, 'the disk gave an error, and may be full'],
];

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

/** Puts a failure of the disk into words. Any other error is given back as it is. */
export function explain(error: unknown, folder: string): unknown {
  const cause = CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
  if (!cause) return error;
  return new StoreError(`Cannot keep data in ${folder}: ${cause}.`, { cause: error });
}

export function diskFull(folder: string): unknown {
  return explain(Object.assign(new Error('No space is left.'), { code: 'ENOSPC' }), folder);
}
