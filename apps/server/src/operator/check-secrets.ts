import { LONGEST_PASSPHRASE, normalPhrase } from './passphrase.ts';

const SHORTEST_TOKEN = 16;
const FEWEST_DIFFERENT = 6;

function isWeak(token: string): boolean {
  const repeats = /^(.{1,15}?)\1+$/.test(token);
  return token.length < SHORTEST_TOKEN || new Set(token).size < FEWEST_DIFFERENT || repeats;
}

/** Throws one sentence, which never repeats a secret. */
export function checkSecrets(secrets: { adminToken?: string; passphrase?: string }): void {
  const { adminToken: token, passphrase } = secrets;
  const phrase = passphrase === undefined ? undefined : normalPhrase(passphrase);
  if (phrase !== undefined && (phrase === '' || phrase.length > LONGEST_PASSPHRASE))
    throw new Error(`--passphrase needs 1 to ${LONGEST_PASSPHRASE} characters.`);
  if (token === undefined) return;
  if (isWeak(token)) {
    throw new Error(
      `--admin-token is too weak: it needs at least ${SHORTEST_TOKEN} varied characters, such as "openssl rand -hex 16" prints.`,
    );
  }
  // It travels in a header.
  if (!/^[!-~]+$/.test(token))
    throw new Error('--admin-token can have only ASCII letters, digits and punctuation.');
  if (token === phrase)
    throw new Error('--admin-token must differ from --passphrase, which every player is told.');
}
