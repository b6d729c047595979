import { evolveAll, type Random } from '@tumbletile/engine';
import { isRefusal, type Refusal } from '@tumbletile/protocol';
import { snakesRules, type HouseRules, type SnakesEvent } from '../../rules/index.ts';
import {
  drawKeys,
  isQuitting,
  localRandom,
  withTerminal,
  type Outcome,
  type ProcessIo,
  type Terminal,
} from '@tumbletile/terminal';
import { keysFor, promptFor } from '../controls.ts';
import { houseRulesOf } from '../house-rules.ts';
import { askNames, askPlayerCount, defaultNames, readNames } from '../questions.ts';
import { SnakesDisplay } from '../display.ts';

interface Flags extends Partial<HouseRules> {
  players?: number;
  names?: string[];
  auto?: boolean;
  dice?: number[];
  json?: boolean;
}

/** A game that throws by itself moves its tokens faster. */
const AUTO_SLOWNESS = 0.4;

export async function run(flags: Flags, io: ProcessIo): Promise<Outcome> {
  const given = flags.names && readNames(flags.names, flags.players);
  if (isRefusal(given)) return given;

  return withTerminal(
    io,
    { title: 'This is Snakes and Ladders.', json: flags.json },
    async (terminal) => {
      const names = given ?? (await findNames(flags, terminal));
      if (names === null || isRefusal(names)) return names ?? 0;
      const game = throwsOf(houseRulesOf(flags), names.length, flags.dice);
      if (!flags.json) await play(game, names, flags, terminal);
      else for (const event of [...game].flat()) io.stdout.write(`${JSON.stringify(event)}\n`);
      return 0;
    },
  );
}

async function findNames(flags: Flags, terminal: Terminal): Promise<string[] | Refusal | null> {
  const count = flags.players ?? (await askPlayerCount(terminal));
  if (typeof count !== 'number') return count;
  return flags.auto || flags.json ? defaultNames(count) : askNames(terminal, count);
}

/** The events of each throw in turn, until someone wins or the given dice run out. */
function* throwsOf(rules: HouseRules, players: number, dice?: number[]): Generator<SnakesEvent[]> {
  let state = snakesRules.setup(rules, players);
  for (let count = 0; state.winner === null && count < (dice?.length ?? Infinity); count++) {
    const die = dice?.[count];
    const random: Random = die ? { below: () => die - 1 } : localRandom;
    const events = snakesRules.decide(state, state.turn, { type: 'roll' }, random);
    if (isRefusal(events)) throw new Error(events.message);
    state = evolveAll(snakesRules, state, events);
    yield events;
  }
}

async function play(
  game: Iterable<SnakesEvent[]>,
  names: string[],
  flags: Flags,
  terminal: Terminal,
): Promise<void> {
  const { screen, paint, hasKeys } = terminal;
  const display = new SnakesDisplay(terminal, names, houseRulesOf(flags));
  const keys = (): string => drawKeys(keysFor(names[display.state.turn]), paint);
  let isAsking = hasKeys && !flags.auto;
  terminal.show((size) => [...display.draw(size), '', ...(isAsking ? [` ${keys()}`] : [])]);

  let thrown = 0;
  for (const events of game) {
    if (!flags.auto && !hasKeys) screen.print(promptFor(names[display.state.turn]));
    const key = flags.auto ? '' : await terminal.press();
    if (key === null || isQuitting(key) || terminal.interruption.aborted) break;
    for (const event of events) await display.showEvent(event, flags.auto ? AUTO_SLOWNESS : 1);
    thrown++;
  }
  if (display.state.winner === null && thrown === flags.dice?.length)
    screen.print('The dice have run out.');
  isAsking = false;
  screen.print();
}
