import { expect, test } from 'vitest';
import { isOffensiveName } from './offensive-names.ts';

test.each([
  ...[
    'Scunthorpe',
    'Dickson',
    'Cassandra',
    'Nigel',
    'Nigeria',
    'Niger',
    'Pollack',
    'Hancock',
    'Spicer',
    'Fagan',
  ],
  ...[
    'Yamashita',
    'Nazir',
    'Shi T.',
    'Ana L',
    'Toni G Garcia',
    'Dick Van Dyke',
    'Cooney',
    'Pakistan',
  ],
  ...['Zoë', '李明', 'محمد', 'Сергей', '👨‍👩‍👧', 'Player 455', 'Sam 2', '=1+1', '<b>Sam</b>'],
])('%s is an ordinary name', (name) => expect(isOffensiveName(name)).toBe(false));

test.each([
  ...[
    'faggot',
    'FaGgOt',
    'f a g g o t',
    'f.a.g',
    'f4gg0t',
    'xXfaggotXx',
    'faaaag',
    'fág',
    'ｆａｇ',
  ],
  ...[
    'n1gger',
    'nig ger',
    'ni\u200bgga',
    'sp!c',
    'BigRetard99',
    'k1ke',
    'сhink',
    'paki123',
    'Mr Sh1t',
  ],
])('%s is refused', (name) => expect(isOffensiveName(name)).toBe(true));

const OBSCENITIES = 'shit cunt dick cock twat wank piss arse ass slut whore tit prick'.split(' ');

test.each(['face', 'bag', 'man', 'head'])('an obscenity joined to "%s" is refused', (ending) => {
  const names = OBSCENITIES.flatMap((word) => [
    word + ending,
    `xX${word}${ending}Xx`,
    `${word}${ending}99`,
  ]);
  expect(names.filter((name) => !isOffensiveName(name))).toEqual([]);
});

test.each(['Dick Head', 'dumbass', 'bigdick', 'sh1tb4g', 'Butt-Face', 'dipshits'])(
  'the compound %s is refused',
  (name) => expect(isOffensiveName(name)).toBe(true),
);

test('real names that hold rude letters pass', () => {
  const names = `Kshitij, Harshit, Shital, Dikshit, Takeshita, Glassman, Bassman, Passman, Cockburn,
    Hitchcock, Dickens, Dick King-Smith, Dick Mann, Mr Butt, Titus, Arsen, Assam, Hassan, Anusha,
    Analyn, Cummings, Sexton, Essex, Nancy, Hebe, Kanaka, Fanny, Wankhede, Noble, Nobuko, Penistone,
    Batman, Superman, Chapman, Big Ben, Jack Titmus, Peacock King, Semen, Phuc, Dong, Maxx`;
  expect(names.split(/,\s+/).filter(isOffensiveName)).toEqual([]);
});
