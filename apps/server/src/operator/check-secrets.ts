import { LONGEST_PASSPHRASE, normalPhrase } from './passphrase.ts';

const SHORTEST_TOKEN = 16;
const FEWEST_RUNS = 5;

/** A run is characters that count up or down, or stay the same: `abcd9876` has two. */
function runsIn(token: string): number {
  const codes = Array.from(token, (character) => character.charCodeAt(0));
  return codes.filter((code, at) => Math.abs(code - (codes[at - 1] ?? Infinity)) > 1).length;
}
const FEWEST_DIFFERENT = 6;

function isWeak(token: string): boolean {
  const repeats = /^(.{1,15}?)\1+$/.test(token);
  const varied = new Set(token).size >= FEWEST_DIFFERENT && runsIn(token) >= FEWEST_RUNS;
  return token.length < SHORTEST_TOKEN || !varied || repeats;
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
