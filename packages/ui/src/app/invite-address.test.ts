import { expect, test } from 'vitest';
import { inviteAddress } from './invite-address.ts';

const [NAMED, LAN] = ['https://games.example.org', 'http://192.168.1.20:3000'];
const [LOCAL, BEHIND] = ['http://localhost:8080', 'http://127.0.0.1:3001'];

test.each([
  { own: NAMED, publicUrl: BEHIND, given: false, invite: NAMED },
  { own: NAMED, publicUrl: LAN, given: false, invite: NAMED },
  { own: LOCAL, publicUrl: LAN, given: false, invite: LAN },
  { own: LOCAL, publicUrl: BEHIND, given: false, invite: LOCAL },
  { own: LAN, publicUrl: NAMED, given: true, invite: NAMED },
])(
  'opened at $own, with the server saying $publicUrl (given: $given), invites to $invite',
  ({ own, publicUrl, given, invite }) => {
    expect(inviteAddress(own, { build: '', publicUrl, publicUrlGiven: given })).toBe(invite);
  },
);
