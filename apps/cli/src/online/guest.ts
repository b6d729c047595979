import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ApiError, createApi } from '@tumbletile/client';
import envPaths from 'env-paths';
import type { ProcessIo } from '@tumbletile/terminal';

/** This user's token for a server. Each server has its own, so none learns another's. */
export async function guestToken(server: string, { env, stderr }: ProcessIo): Promise<string> {
  const folder = env.TUMBLETILE_CONFIG || envPaths('tumbletile', { suffix: '' }).config;
  const file = join(folder, 'guests', encodeURIComponent(server).replaceAll('*', '%2A'));
  const kept = (await readFile(file, 'utf8').catch(() => '')).trim();
  if (/^[!-~]+$/.test(kept) && (await isKnown(server, kept))) return kept;

  const { token } = await createApi(server).createGuest();
  try {
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await writeFile(file, `${token}\n`, { mode: 0o600 });
  } catch {
    stderr.write(`${file} cannot be written, so you will not be able to return to this seat.\n`);
  }
  return token;
}

async function isKnown(server: string, token: string): Promise<boolean> {
  try {
    await createApi(server, token).me();
    return true;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'unauthorized') return false;
    throw error;
  }
}
