import { expect, test } from 'vitest';
import { isOffensiveName } from './names.ts';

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
