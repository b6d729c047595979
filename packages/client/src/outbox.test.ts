import type { Answer } from '@tumbletile/protocol';
import { expect, test } from 'vitest';
import { Outbox } from './outbox.ts';

function withMovesSent(count: number) {
  const outbox = new Outbox(
    () => undefined,
    () => undefined,
  );
  for (let n = 0; n < count; n++) void outbox.add({ type: 'move', match: 1, seat: 0, n, move: {} });
  const flush = () => {
    const answer: ((answer: Answer) => void)[] = [];
    outbox.flush({ send: (_, answered) => answer.push(answered) });
    return answer;
  };
  return { flush, answer: flush(), waiting: () => outbox.moves.map(({ n }) => n) };
}

test('a move that counted is not sent again because a later one was held up first', () => {
  const { answer, waiting } = withMovesSent(2);
  answer[1]!({ ok: false, code: 'rate-limited', message: '' });
  answer[0]!({ ok: true });
  expect(waiting()).toEqual([1]);
});

test('a refusal of a try that has been replaced drops nothing', () => {
  const { answer, flush, waiting } = withMovesSent(2);
  answer[0]!({ ok: false, code: 'unavailable', message: '' });
  expect(flush()).toHaveLength(2);
  answer[1]!({ ok: false, code: 'out-of-order', message: '' });
  expect(waiting()).toEqual([0, 1]);
});
