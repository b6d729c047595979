import type { Rulebook } from '@tumbletile/ui/feature.ts';

export const rulebook: Rulebook = {
  aim: 'Turn a deck of tiles into words, for as many points as you can.',
  parts: [
    {
      title: 'The game',
      rules: [
        [
          'Draw',
          'Take tiles from the deck into your hand, as many as you like. Only the newest can be played; the others wait beneath it.',
        ],
        [
          'Place',
          'Put that tile at the start or the end of your word. It cannot go in the middle.',
        ],
        [
          'Score',
          'A real word of three letters or more earns the numbers on its tiles. Letters that could still grow into a word stay put. Anything else is thrown away.',
        ],
        ['The end', 'You are done when the tiles run out and nothing is left to score.'],
        [
          'A race',
          'Everyone gets the same deck and plays at once. The best score wins, however long it took.',
        ],
      ],
    },
    {
      title: 'House rules',
      rules: [
        ['Preview', 'See the next few tiles before you draw them.'],
        ['Free discard', 'Throw away a hopeless word whenever you like.'],
        ['Take back', 'Undo a placed tile, until you next draw, score or discard.'],
        ['Deck and clock', 'Play with 10 to 98 tiles, with a time limit or without.'],
      ],
    },
    {
      title: 'Keys',
      rules: [
        ['Space', 'Draws a tile.'],
        ['Left and right arrows', 'Place it at that end.'],
        ['Enter', 'Scores the word.'],
      ],
    },
  ],
};
