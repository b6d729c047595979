import type { Command, Refusal, Update } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { RoomConnection } from './connection.ts';
import type { ChannelEvents } from './transport.ts';

const FIRST = { whole: true, seq: 1, events: [] } as Update;

/** A live connection over a transport with no socket, whose next timer the test fires. */
function connected() {
  const channels: ChannelEvents[] = [];
  const sent: Command[] = [];
  const timers = new Set<() => void>();
  const connection = new RoomConnection(
    (events) => {
      channels.push(events);
      return {
        send: (command, answered) => (sent.push(command), answered({ ok: true })),
        close: () => undefined,
      };
    },
    (_ms, task) => (timers.add(task), () => timers.delete(task)),
  );
  channels[0]!.update(FIRST);
  const retry = () => ([...timers][0]!(), channels.at(-1)!);
  return { connection, first: channels[0]!, retry, sent, timers };
}

test('a forbidden connection is closed for good, and says why', async () => {
  const { connection, first, retry, timers } = connected();
  const refusal: Refusal = { ok: false, code: 'forbidden', message: 'The host has put you out.' };
  const heard: unknown[] = [];
  connection.on('refused', (reason) => heard.push(reason));
  first.closed();
  const waiting = connection.send({ type: 'start' });
  retry().closed(refusal);

  expect([connection.status, connection.refusal, heard]).toEqual(['closed', refusal, [refusal]]);
  expect(await waiting).toEqual(refusal);
  expect(timers.size).toBe(0);
});

test('one that is turned away in mid-match has the reason until it is live again', () => {
  const { connection, first, retry } = connected();
  const refusal: Refusal = { ok: false, code: 'rate-limited', message: 'This room is full.' };
  first.closed();
  retry().closed(refusal);
  expect([connection.status, connection.refusal]).toEqual(['reconnecting', refusal]);
  retry().update(FIRST);
  expect([connection.status, connection.refusal]).toEqual(['live', null]);
});

test('chat written offline is sent once, on reconnecting', async () => {
  const { connection, first, retry, sent } = connected();
  first.closed();
  const answer = connection.send({ type: 'chat', text: 'Back soon' });
  retry().closed();
  expect(sent).toEqual([]);
  retry().update(FIRST);
  expect(await answer).toEqual({ ok: true });
  expect(sent).toEqual([{ type: 'chat', text: 'Back soon' }]);
});
