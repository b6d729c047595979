import { findDiscrepancy, jsonEqual, statesOf, type Game, type Replay } from '@tumbletile/engine';
import type { AnyEvent } from '@tumbletile/protocol';
import type { ReceivedUpdate, ClientHistory } from './client-history.ts';

export interface Finding {
  kind: 'lost' | 'doubled' | 'diverged' | 'unfinished' | 'unverified' | 'refused';
  detail: string;
}

/** One room, as its clients heard of it and as the store has it. */
export interface RoomHistory {
  game: Game;
  clients: ClientHistory[];
  seq: number;
  replays: Replay[];
}

type Findings = Generator<Finding>;

export function* check({ game, clients, seq, replays }: RoomHistory): Findings {
  for (const { updates, refusals } of clients) {
    yield* checkOrder(updates, seq);
    for (const code of refusals) yield { kind: 'refused', detail: `a legal move got ${code}` };
  }
  const updates = clients.flatMap((history) => history.updates);
  yield* checkAgreement(updates);

  for (const match of new Set(updates.map((update) => update.match))) {
    const replay = replays.find((stored) => stored.match === match);
    if (!replay) {
      yield { kind: 'unfinished', detail: `match ${match} has no replay` };
      continue;
    }
    const discrepancy = findDiscrepancy(replay, game);
    if (discrepancy) yield { kind: 'unverified', detail: `match ${match}: ${discrepancy}` };
    yield* checkMoves(clients, replay);
    for (const history of clients) yield* checkUpdates(history, replay, game);
  }
}

/** Nothing that a client saw is taken back. Dice fall the same way again, so `seq` is what shows it. */
function* checkOrder(updates: ReceivedUpdate[], storedSeq: number): Findings {
  let last = 0;
  for (const { seq, whole } of updates) {
    if (seq < last) yield { kind: 'lost', detail: `a client saw seq ${last}, and then ${seq}` };
    if (seq === last && !whole) yield { kind: 'doubled', detail: `seq ${seq} was told twice` };
    last = seq;
  }
  if (last > storedSeq) yield { kind: 'lost', detail: `seq ${last} was seen and is not stored` };
}

/** At each `seq`, all clients knew the same of what is public. */
function* checkAgreement(updates: ReceivedUpdate[]): Findings {
  const known = new Map<number, string>();
  for (const { seq, match, phase, moves, commitment } of updates) {
    const told = JSON.stringify({ match, phase, moves, commitment });
    const other = known.get(seq) ?? told;
    known.set(seq, other);
    if (other !== told) yield { kind: 'diverged', detail: `seq ${seq} was ${other}, and ${told}` };
  }
}

/** Each seat's stored moves are just those that were acknowledged to it. */
function* checkMoves(clients: ClientHistory[], { match, seats, steps }: Replay): Findings {
  const acknowledged = clients.flatMap((history) => history.acknowledged);
  for (const seat of seats.keys()) {
    const where = `match ${match}, seat ${seat}`;
    const stored = steps.flatMap((step) =>
      step.type === 'move' && step.seat === seat ? [step.move] : [],
    );
    const made = acknowledged.filter((move) => move.match === match && move.seat === seat);
    for (const { n, move } of made) {
      if (!jsonEqual(stored[n], move)) yield { kind: 'lost', detail: `${where}: move ${n}` };
    }
    if (made.length !== stored.length) {
      const detail = `${where}: ${made.length} moves acknowledged, ${stored.length} stored`;
      yield { kind: made.length > stored.length ? 'lost' : 'doubled', detail };
    }
  }
}

/** Every view and every event that a client got is what the stored match gives at that point. */
function* checkUpdates({ updates }: ClientHistory, replay: Replay, game: Game): Findings {
  const states = statesOf(game, replay);
  let told = 0;
  for (const { seq, match, moves, commitment, view, you, whole, events } of updates) {
    if (match !== replay.match || view === null) continue;
    // Step 0 opens the match, and each later one is a move.
    const step = moves.reduce((sum, count) => sum + count, 0);
    const state = states[step];
    if (state === undefined) {
      yield { kind: 'lost', detail: `seq ${seq} showed ${step} moves, and fewer are stored` };
      return;
    }
    const expected = replay.steps
      .slice(whole ? 0 : told, step + 1)
      .flatMap((stored) => stored.events)
      .flatMap((event): AnyEvent | [] =>
        game.secrets ? (game.secrets.event(state, event, you) ?? []) : event,
      );
    told = step + 1;
    if (
      !jsonEqual(
        [commitment, view, events],
        [replay.commitment, game.view(state, you, match - 1), expected],
      )
    ) {
      yield { kind: 'diverged', detail: `seq ${seq} was not told as it is stored` };
    }
  }
}
