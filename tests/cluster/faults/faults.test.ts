import { fileURLToPath } from 'node:url';
import { beforeAll, describe, expect, test } from 'vitest';
import { checkAlerts, type AlertHistory } from './alerts.ts';
import { check, type RoomHistory } from './checker.ts';
import { checkRecords, TOPICS } from './records.ts';
import { runWithFaults, type RunResult } from './run.ts';
import { scheduleFaults } from './schedule.ts';

const seed = 'short';

function first<Item>(
  items: readonly Item[] | undefined,
  wanted = (_item: Item): unknown => true,
): Item {
  const item = items?.find(wanted);
  if (item === undefined) throw new Error('The run left nothing of that kind.');
  return item;
}

describe('100 matches at once, with homework, groups and alerts, through every kind of fault', () => {
  let result: RunResult;
  beforeAll(async () => {
    result = await runWithFaults({
      seed,
      rooms: 100,
      featureUsers: 2,
      faults: scheduleFaults(6, seed),
      thinkingMs: 600,
    });
  }, 400_000);

  test('all finish, with no move lost or doubled and one history for all', () => {
    expect(result.findings).toEqual([]);
    expect(result.histories.size).toBeGreaterThan(100);
    expect(result.recoveries.length).toBeGreaterThan(0);
    expect(result.recoveries).not.toContain(Infinity);
  });

  const tamperings: [kind: string, what: string, tamper: (room: RoomHistory) => unknown][] = [
    [
      'lost',
      'an acknowledged move that is not stored',
      (room) => (first(first(room.clients).acknowledged).move = {}),
    ],
    ['lost', 'a store that is behind its clients', (room) => room.seq--],
    ['doubled', 'a stored move that no one made', (room) => first(room.clients).acknowledged.pop()],
    [
      'diverged',
      'an event that a client missed',
      (room) => first(first(room.clients).updates, ({ events }) => events.length).events.pop(),
    ],
    [
      'diverged',
      'another view',
      (room) => (first(first(room.clients).updates, ({ view }) => view).view = {}),
    ],
    ['unfinished', 'a match with no end', (room) => room.replays.pop()],
    ['unverified', 'a forged replay', (room) => (first(room.replays).secret = '00'.repeat(32))],
  ];

  describe.each(['snakes', 'words'])('in a room of %s', (id) => {
    test.each(tamperings)('the checker calls it %s when shown %s', (kind, _what, tamper) => {
      const { game, ...genuine } = first(
        [...result.histories.values()],
        (room) => room.game.id === id,
      );
      const room = { game, ...structuredClone(genuine) };
      tamper(room);
      expect([...check(room)].map((finding) => finding.kind)).toContain(kind);
    });
  });

  test.each(TOPICS)('the checker misses no %s record that is gone, altered or doubled', (topic) => {
    const { acknowledged, stored } = result.records;
    const { owner } = first(acknowledged, (record) => record.topic === topic);
    const record = first(stored, (other) => other.topic === topic && other.owner === owner);
    const rest = stored.filter((other) => other !== record);
    const altered = { ...record, content: [...record.content.slice(0, -1), null] };
    const found = [rest, [...rest, altered], [...stored, record]].map((rows) =>
      [...checkRecords(acknowledged, rows)].map(({ kind }) => kind),
    );
    expect(found).toEqual([['lost'], ['lost', 'doubled'], ['doubled']]);
  });

  test.each<[kind: string, what: string, tamper: (alerts: AlertHistory) => unknown]>([
    ['doubled', 'twice', ({ deliveries }) => deliveries.push(first(deliveries))],
    ['diverged', 'to someone else', ({ deliveries }) => (first(deliveries).to = 'another')],
    ['unverified', 'unsigned', ({ deliveries }) => (first(deliveries).signedBy = null)],
    ['lost', 'no more', (alerts) => (alerts.afterFaults = [])],
  ])('the checker calls it %s when an alert comes %s', (kind, _what, tamper) => {
    const alerts = structuredClone(result.alerts!);
    tamper(alerts);
    expect([...checkAlerts(alerts)].map((finding) => finding.kind)).toEqual([kind]);
  });
});

test('the checker catches a server that publishes before it commits', async () => {
  const script = [
    '--import',
    'tsx',
    fileURLToPath(new URL('early-answer-node.ts', import.meta.url)),
  ];
  // With two rooms, both are behind nginx and each has one writer: only the kills can do harm.
  const options = { seed, script, rooms: 2, featureUsers: 0, thinkingMs: 30, finishingMs: 5000 };
  const { findings } = await runWithFaults({ ...options, faults: ['kill -9 both nodes'] });
  expect(findings.map((finding) => finding.kind)).toContain('lost');
});
