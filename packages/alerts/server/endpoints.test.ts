import { expect, test } from 'vitest';
import { isAllowedEndpoint } from './endpoints.ts';

// These are only compared as text. Nothing is sent to any of them.
test.each([
  ['https://fcm.googleapis.com/fcm/send/x', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/x', true],
  ['https://web.push.apple.com/x', true],
  ['https://wns2-db5p.notify.windows.com/w/?token=x', true],
  ['https://push.example:8443/x', true],
  ['https://push.example/x', false],
  ['http://plain.example/x', false],
  ['http://fcm.googleapis.com/x', false],
  ['https://fcm.googleapis.com:444/x', false],
  ['https://fcm.googleapis.com.other.example/x', false],
  ['https://fcm.googleapis.com@other.example/x', false],
  ['https://name:word@fcm.googleapis.com/x', false],
  ['https://notpush.apple.com/x', false],
  ['fcm.googleapis.com', false],
])('%s is allowed: %s', (endpoint, allowed) => {
  const listed = ['https://push.example:8443', 'http://plain.example'];
  expect(isAllowedEndpoint(endpoint, listed)).toBe(allowed);
});
