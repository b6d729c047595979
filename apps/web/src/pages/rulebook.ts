interface Chapter {
  game: string;
  aim: string;
  parts: { title: string; rules: [term: string, rule: string][] }[];
}

export const RULEBOOK: Chapter[] = [
  {
    game: 'snakes',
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
  },
  {
    game: 'words',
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
  },
];
