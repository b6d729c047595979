import { setTimeout as sleep } from 'node:timers/promises';
import { sample, seededRandom } from '@tumbletile/engine';
import { loadCommon } from '@tumbletile/lexicon';
import {
  allCaughtUp,
  faceUp,
  planWords,
  startServerProcess,
  type Device,
} from '@tumbletile/server/testing';
import {
  LONGEST_LIST,
  moveOf,
  RELAXED,
  wordsForRound,
  type Action,
  type WordsView,
} from '@tumbletile/words/rules';

const PUPILS = 40;
const MOVE_EVERY_MS = 500;
const TARGETS = { p99Ms: 50, kilobytesPerSecond: 20 };
/** The longest round and the longest list that the teacher's page offers, with the list shown. */
const TILES = 50;

const random = seededRandom(1);
const list = sample(
  [...loadCommon().words()].filter((word) => word.length <= 8),
  LONGEST_LIST,
  random,
);
const options = {
  ...RELAXED,
  classroom: true,
  list,
  showList: true,
  difficulty: 'hard',
  tiles: TILES,
  preview: 98,
};

/** Counts what a device receives from now on, before any framing by TCP or TLS. */
function meter(device: Device): () => number {
  let bytes = 0;
  device.socket.io.engine.on(
    'packet',
    ({ data }) => (bytes += Buffer.byteLength(String(data ?? ''))),
  );
  return () => bytes;
}

/** Each answer is timed from when its move was due, so a slow one cannot hide those behind it. */
async function play(
  device: Device,
  actions: readonly Action[],
  firstAt: number,
): Promise<number[]> {
  const times: number[] = [];
  for (const [index, action] of actions.entries()) {
    const due = firstAt + index * MOVE_EVERY_MS;
    await sleep(due - performance.now());
    await device.must(device.moveCommand(moveOf(action)));
    times.push(performance.now() - due);
  }
  return times;
}

const server = await startServerProcess();
try {
  const teacher = await server.host<WordsView>('words', options);
  const projector = await server.connect<WordsView>(teacher.code);
  const pupils: Device<WordsView>[] = [];
  for (let number = 1; number <= PUPILS; number++) {
    const pupil = await server.connect<WordsView>(teacher.code);
    await pupil.must({ type: 'sit', name: `Pupil number ${number}` });
    pupils.push(pupil);
  }
  const meters = {
    pupil: pupils.map(meter),
    teacher: [meter(teacher)],
    projector: [meter(projector)],
  };
  await teacher.must({ type: 'start' });
  await allCaughtUp([teacher, ...pupils]);

  const actions = planWords(pupils.map(faceUp)[0] ?? '', wordsForRound(options, 0));
  const start = performance.now();
  const played = await Promise.all(
    pupils.map((pupil) => play(pupil, actions, start + random.below(MOVE_EVERY_MS))),
  );
  await allCaughtUp([teacher, projector, ...pupils]);
  const seconds = (performance.now() - start) / 1000;

  const times = played.flat().sort((a, b) => a - b);
  const at = (share: number): number => times[Math.ceil(times.length * share) - 1] ?? Infinity;
  console.log(`${PUPILS} pupils made ${times.length} moves in ${seconds.toFixed(0)} s.`);
  console.log(
    `Answered in ${at(0.5).toFixed(1)} ms at the median, ${at(0.99).toFixed(1)} ms at p99 (target ${TARGETS.p99Ms}).`,
  );
  if (at(0.99) > TARGETS.p99Ms) process.exitCode = 1;
  for (const [role, counts] of Object.entries(meters)) {
    const rate = Math.max(...counts.map((bytes) => bytes())) / 1000 / seconds;
    console.log(
      `A ${role} received ${rate.toFixed(1)} KB/s (target ${TARGETS.kilobytesPerSecond}).`,
    );
    if (rate > TARGETS.kilobytesPerSecond) process.exitCode = 1;
  }
} finally {
  await server.close();
}
