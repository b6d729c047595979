import { cleanName, distinctName, isRefusal, type Refusal } from '@tumbletile/protocol';
import { askName, failure, type Terminal } from '@tumbletile/terminal';
import { PLAYERS } from '../rules/board.ts';

const ATTEMPTS = 4;

/** `null` if the input ends first. */
export async function askPlayerCount(terminal: Terminal): Promise<number | Refusal | null> {
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const answer = await terminal.ask('How many players (2, 3 or 4)?');
    if (answer === null) return null;
    const count = /^\d$/.test(answer) ? Number(answer) : 0;
    if (count >= PLAYERS.min && count <= PLAYERS.max) return count;
    terminal.screen.print(`Bad attempt ${attempt} of ${ATTEMPTS}: the answer must be 2, 3 or 4.`);
  }
  return failure(`All ${ATTEMPTS} attempts are used up.`);
}

export function defaultNames(count: number): string[] {
  return Array.from({ length: count }, (_, seat) => `Player ${seat + 1}`);
}

/** The names of `--names`, cleaned and told apart as they are online. */
export function readNames(given: readonly string[], count = given.length): string[] | Refusal {
  if (given.length < PLAYERS.min || given.length > PLAYERS.max) {
    return failure('--names takes 2, 3 or 4 names, with commas between them.');
  }
  if (given.length !== count)
    return failure(`--names gives ${given.length} names, but --players is ${count}.`);
  const names: string[] = [];
  for (const raw of given) {
    const name = cleanName(raw);
    if (isRefusal(name)) return failure(`--names, name ${names.length + 1}: ${name.message}`);
    names.push(distinctName(name, names));
  }
  return names;
}

/** `null` if the input ends first. */
export async function askNames(terminal: Terminal, count: number): Promise<string[] | null> {
  const names: string[] = [];
  for (const [seat, usual] of defaultNames(count).entries()) {
    const name = await askName(terminal, `Name of player ${seat + 1}`, usual);
    if (name === null) return null;
    names.push(distinctName(name, names));
  }
  return names;
}
