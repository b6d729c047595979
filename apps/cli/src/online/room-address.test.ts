import { expect, test } from 'vitest';
import { readRoomAddress } from './room-address.ts';

test.each([
  ['k7m 2px', undefined, 'http://localhost:3000'],
  ['K7M-2PX', 'https://games.example/play', 'https://games.example/play'],
  ['https://games.example/play/r/k7m2px/tv?from=chat', undefined, 'https://games.example/play'],
  ['https://games.example/r/K7M2PX', 'https://other.example', 'https://games.example'],
  ['192.168.1.20:3000/r/K7M2PX', undefined, 'http://192.168.1.20:3000'],
])('%s with the server %s is a room at %s', (text, given, server) => {
  expect(readRoomAddress(text, given)).toEqual({ server, code: 'K7M2PX' });
});

test.each(['', 'K7M2P', 'https://games.example/', 'file:///r/K7M2PX'])('%j is refused', (text) => {
  expect(readRoomAddress(text)).toMatchObject({ ok: false });
});
