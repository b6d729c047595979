import { StoreError } from '../error.ts';

export function checkUrl(url: string): void {
  if (!/^postgres(ql)?:\/\//.test(url) || !URL.canParse(url.replace('@/', '@localhost/'))) {
    throw new StoreError(
      'The database URL should look like postgres://user:password@host:5432/database, with any special character percent-encoded.',
    );
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ECONNREFUSED: 'nothing is listening at that address',
  ECONNRESET: 'the connection was cut',
  ENOTFOUND: 'that host name is not known',
  '28P01': 'the user or password was refused',
  '53100': 'its disk is full',
};

/** Names the host and the cause. The driver's error is not attached, since it can carry the URL. */
export function explain(error: unknown, url: string): StoreError {
  if (error instanceof StoreError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  const host = (URL.canParse(url) && new URL(url).host) || 'its local socket';
  const cause = CAUSES[code] ?? (message.replace(/\.$/, '') || code);
  return new StoreError(`Cannot use PostgreSQL at ${host}: ${cause}.`);
}
