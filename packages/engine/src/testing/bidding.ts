// A small game with secrets, for the engine's own tests: each seat bids a few times, unseen.
import * as z from 'zod';
import { DEFAULT_FORMAT, type Game, type Status } from '../game.ts';
import { standingsBy } from '../standings.ts';

const options = z.object({
  bids: z.int().default(2),
  shared: z.boolean().default(false),
  supervised: z.boolean().default(false),
  seconds: z.int().optional(),
});
const move = z.object({ type: z.enum(['bid', 'fold']) });

interface State {
  bids: number;
  hands: { left: number; points: number }[];
}
type Event =
  | { type: 'bid'; seat: number; points: number }
  | { type: 'out'; seat: number }
  | { type: 'joined' };
export type Bidding = Game<
  z.output<typeof options>,
  State,
  z.output<typeof move>,
  Event,
  (number | null)[]
>;

function status({ hands }: State): Status {
  const waitingOn = [...hands.keys()].filter((seat) => hands[seat]?.left);
  const scores = hands.map(({ points }) => points);
  return waitingOn.length > 0
    ? { waitingOn, result: null }
    : { waitingOn: [], result: { standings: standingsBy(scores), scores } };
}

/** `worth` is what `evolve` multiplies a bid by, so that editions can differ. */
export function bidding(worth = 1): Bidding {
  return {
    id: 'bidding',
    title: 'Bidding',
    version: worth,
    options,
    move,
    quickOptions: options.parse({ seconds: 60 }),
    format: ({ shared, supervised, seconds }) => ({
      ...DEFAULT_FORMAT,
      sharedDevice: shared && !supervised,
      supervised,
      lateJoin: supervised,
      screenNames: supervised,
      privateReplays: supervised,
      matchSeconds: seconds ?? null,
    }),
    setup: ({ bids }, seats) => ({ bids, hands: Array(seats).fill({ left: bids, points: 0 }) }),
    open: () => [],
    decide(state, seat, { type }, random) {
      if (!state.hands[seat])
        return { ok: false, code: 'illegal-move', message: 'There is no such seat.' };
      return [type === 'bid' ? { type, seat, points: 1 + random.below(6) } : { type: 'out', seat }];
    },
    evolve({ bids, hands }, event) {
      if (event.type === 'joined') return { bids, hands: [...hands, { left: bids, points: 0 }] };
      const { left = 0, points = 0 } = hands[event.seat] ?? {};
      const hand =
        event.type === 'bid'
          ? { left: left - 1, points: points + worth * event.points }
          : { left: 0, points };
      return { bids, hands: hands.with(event.seat, hand) };
    },
    status,
    admit: () => [{ type: 'joined' }],
    stop: (state) => status(state).waitingOn.map((seat) => ({ type: 'out', seat })),
    view: ({ hands }, { seats }) =>
      hands.map(({ points }, seat) => (seats.includes(seat) ? points : null)),
    secrets: {
      options: (given) => given,
      event: (_, event, { seats }) =>
        event.type === 'bid' && !seats.includes(event.seat) ? null : event,
    },
    forfeit: { type: 'fold' },
    bot: { pace: 1000, move: () => ({ type: 'bid' }) },
  };
}
