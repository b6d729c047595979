// How long a teacher waits for a whole year: 40 pupils, and 40 weeks of 20 words.
import { answerWord, neediestFirst, nextWords } from '@tumbletile/classroom/rules/homework';
import { inOrderMet, type Mark, type SpellingState } from '@tumbletile/classroom/rules/homework';
import { marksText } from '@tumbletile/classroom/server/homework/stored-marks.ts';
import { homeworkTables } from '@tumbletile/classroom/server/homework/tables.ts';
import { sample, seededRandom } from '@tumbletile/engine';
import { loadCommon } from '@tumbletile/lexicon';
import { ManualClock, startTestServer } from '@tumbletile/server/testing';
import { DAY } from '@tumbletile/store';

const [PUPILS, WEEKS, WORDS] = [40, 40, 20];
const TARGET_MS = 100;
const READS = 11;
/** One answer in this many is wrong. */
const WRONG_ONE_IN = 5;

const random = seededRandom(1);
const common = [...loadCommon().words()].filter((word) => word.length >= 5 && word.length <= 9);
const year = sample(common, WEEKS * WORDS, random);

function spell(words: string[]): Mark[] {
  let state: SpellingState = { pending: words, marks: [] };
  for (let [word] = words; word; [word] = state.pending) {
    const at = random.below(word.length);
    const wrong = word.slice(0, at) + word.slice(at + 1);
    state = answerWord(state, random.below(WRONG_ONE_IN) === 0 ? wrong : word);
  }
  return state.marks;
}

/** Plays one week's homework to its end, by the real rules. */
function playWeek(list: string[], before: { marks: Mark[] }[]): { marks: Mark[] }[] {
  const past = neediestFirst(new Set(year), inOrderMet(before));
  const rounds: { marks: Mark[] }[] = [];
  for (;;) {
    const words = nextWords({ list, mode: 'spelling' }, inOrderMet(rounds), past);
    if (words.length === 0) return rounds;
    rounds.push({ marks: spell(words) });
  }
}

const clock = new ManualClock();
const server = await startTestServer({ clock });
try {
  const { api, token } = await server.guest();
  const names = Array.from({ length: PUPILS }, (_, index) => `Pupil ${index + 1}`);
  const made = await api.request<{ id: string; pupils: { id: string }[] }>('POST', '/api/classes', {
    pupils: names,
  });
  const path = `/api/classes/${made.id}`;
  const records = new Map(made.pupils.map(({ id }) => [id, [] as { marks: Mark[] }[]]));
  const db = server.services.store.queries(homeworkTables);
  for (let week = 0; week < WEEKS; week++, clock.advance(7 * DAY)) {
    const list = year.slice(week * WORDS, (week + 1) * WORDS);
    const { id } = await api.request<{ id: string }>('POST', `${path}/assignments`, { list });
    const rows = [...records].flatMap(([pupil, record]) => {
      const rounds = playWeek(list, record);
      record.push(...rounds);
      return rounds.map(({ marks }, number) => ({
        ...{ pupil, id: `${id}-${number}`, assignment: id, number, step: 0 },
        ...{ marks: marksText(marks), marked_at: clock.now() },
      }));
    });
    await db.insertInto('pupil_rounds').values(rows).execute();
  }
  console.log(`${[...records.values()].flat().length} rounds are stored.`);

  for (const route of ['term', 'progress']) {
    const runs = [];
    for (let read = 0; read < READS; read++) {
      const [start, cpu] = [performance.now(), process.cpuUsage()];
      const headers = { authorization: `Bearer ${token}` };
      const response = await fetch(`${server.url}${path}/${route}`, { headers });
      if (!response.ok) throw new Error(await response.text());
      const bytes = (await response.arrayBuffer()).byteLength;
      const { user, system } = process.cpuUsage(cpu);
      runs.push({ ms: performance.now() - start, cpu: (user + system) / 1000, bytes });
    }
    const median = (values: number[]): number => values.sort((a, b) => a - b)[READS >> 1] ?? NaN;
    const [ms, cpu] = [median(runs.map((run) => run.ms)), median(runs.map((run) => run.cpu))];
    console.log(
      `${route}: ${ms.toFixed(0)} ms at the median (target ${TARGET_MS}), ${cpu.toFixed(0)} ms of CPU with the client's, ` +
        `${runs[0]?.ms.toFixed(0)} ms the first time, ${((runs[0]?.bytes ?? 0) / 1000).toFixed(0)} KB.`,
    );
    if (ms > TARGET_MS) process.exitCode = 1;
  }
} finally {
  await server.close();
}
