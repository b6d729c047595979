import type { Rulebook } from '@tumbletile/ui/feature.ts';

export const rulebook: Rulebook = {
  aim: 'Be the first to land on 100.',
  parts: [
    {
      title: 'The game',
      rules: [
        [
          'Who goes first',
          'Each player throws once, and the highest leads. A tie is settled by another throw between those in it.',
        ],
        [
          'Your turn',
          'Throw the die and walk that many squares. Everyone sets out from square 1, and any number can stand together.',
        ],
        ['Ladders', 'Stop at the foot of one, and up you go.'],
        ['Snakes', 'Stop on a head, and you slide to the tail.'],
        [
          'The finish',
          'You need the exact number. With too many you reach 100 and walk the rest backwards, perhaps into a snake.',
        ],
      ],
    },
    {
      title: 'House rules',
      rules: [
        ['Start off the board', 'A first throw of 1 then takes the ladder to 38.'],
        ['Six throws again', 'Each six earns one more throw.'],
        ['No bounce', 'With too many for 100, you stay where you are.'],
        ['Turn clock', 'When your time is up, the die is thrown for you.'],
      ],
    },
    {
      title: 'Fair dice',
      rules: [
        [
          'Check them',
          'The server seals its dice before the match, and each player stirs in a number of their own. Afterwards your browser works out every throw again.',
        ],
      ],
    },
  ],
};
