import type { Presence, RoomState } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { namesakeOf } from './returning-player.ts';

test.each([
  { typed: 'ana b', supervised: true, away: [], asks: 'Ana B' },
  { typed: 'Ana', supervised: true, away: [], asks: undefined },
  { typed: 'Gone', supervised: true, away: [], asks: undefined },
  { typed: 'Ana B', supervised: false, away: [0], asks: 'Ana B' },
  { typed: 'Ana B', supervised: false, away: [], asks: undefined },
])(
  '$typed, supervised: $supervised, away: $away, is asked about $asks',
  ({ typed, supervised, away, asks }) => {
    const room = {
      seats: [{ name: 'Ana B' }, { name: 'Gone', left: true }],
      settings: { supervised },
    };
    const presence: Presence = { away, hostAway: false, watchers: [] };
    expect(namesakeOf(typed, room as RoomState, presence)).toBe(asks);
  },
);
