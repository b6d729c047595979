import { checkUrl, explain } from './failure.ts';

/** pg makes one attempt, where psql makes these in turn. */
const ATTEMPTS: Record<string, string[]> = {
  allow: ['disable', 'require'],
  prefer: ['require', 'disable'],
  // pg's own name for it.
  'no-verify': ['require'],
};

/** The URL once for each way of connecting that its `sslmode` allows, in the order to try them. */
function attempts(url: string): string[] {
  const [address, query] = url.split(/\?(.*)/s);
  const settings = new URLSearchParams(query);
  const given = settings.get('sslmode') ?? process.env.PGSSLMODE;
  // With no mode, `ssl=true` or a certificate's path asks pg for verified TLS.
  if (!settings.has('sslmode') && [...settings.keys()].some((key) => key.startsWith('ssl')))
    return [url];

  let mode = given || 'allow';
  // With no authority of the host's own, the public ones are trusted, and only with the name.
  const system = settings.get('sslrootcert') === 'system';
  if (system) settings.delete('sslrootcert');
  if (system || (mode === 'verify-ca' && !settings.has('sslrootcert'))) mode = 'verify-full';
  settings.set('uselibpqcompat', 'true');
  return (ATTEMPTS[mode] ?? [mode]).map((sslmode) => {
    settings.set('sslmode', sslmode);
    return `${address}?${settings}`;
  });
}

/** The URL to give pg, so that `sslmode` means what it does to psql. */
export async function connectionString(url: string): Promise<string> {
  checkUrl(url);
  const [first = url, second] = attempts(url);
  if (!second) return first;

  const { default: pg } = await import('pg');
  let failure: unknown;
  for (const attempt of [first, second]) {
    const client = new pg.Client({ connectionString: attempt, connectionTimeoutMillis: 5000 });
    try {
      await client.on('error', () => undefined).connect();
      return attempt;
    } catch (error) {
      const noTls = /does not support SSL/.test(String(error));
      if (!noTls) failure = error;
      // Only a server that answered may take the other way.
      if (!noTls && !(error instanceof pg.DatabaseError)) break;
    } finally {
      await client.end();
    }
  }
  throw explain(failure, url);
}
