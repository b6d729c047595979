import { answerWord, neediestFirst, nextWords } from '@tumbletile/classroom/rules/homework';
import { inOrderMet, type Mark, type SpellingState } from '@tumbletile/classroom/rules/homework';
import { marksText } from '@tumbletile/classroom/server/homework/stored-marks.ts';
import { homeworkTables } from '@tumbletile/classroom/server/homework/tables.ts';
import { sample, seededRandom } from '@tumbletile/engine';
import { loadCommon } from '@tumbletile/lexicon';
import type { TestServer } from '@tumbletile/server/testing';

const [PUPILS, WEEKS, WORDS] = [40, 40, 20];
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

/** Stores a class of 40 with 40 weeks of homework done. Gives its route and its teacher's token. */
export async function storeYear(
  server: TestServer,
  afterEachWeek?: () => void,
): Promise<{ path: string; token: string; rounds: number }> {
  const { api, token } = await server.guest();
  const names = Array.from({ length: PUPILS }, (_, index) => `Pupil ${index + 1}`);
  const made = await api.request<{ id: string; pupils: { id: string }[] }>('POST', '/api/classes', {
    pupils: names,
  });
  const path = `/api/classes/${made.id}`;
  const records = new Map(made.pupils.map(({ id }) => [id, [] as { marks: Mark[] }[]]));
  const db = server.services.store.queries(homeworkTables);
  for (let week = 0; week < WEEKS; week++, afterEachWeek?.()) {
    const list = year.slice(week * WORDS, (week + 1) * WORDS);
    const { id } = await api.request<{ id: string }>('POST', `${path}/assignments`, { list });
    const rows = [...records].flatMap(([pupil, record]) => {
      const rounds = playWeek(list, record);
      record.push(...rounds);
      return rounds.map(({ marks }, number) => ({
        ...{ pupil, id: `${id}-${number}`, assignment: id, number, step: 0 },
        ...{ marks: marksText(marks), marked_at: server.services.clock.now() },
      }));
    });
    await db.insertInto('pupil_rounds').values(rows).execute();
  }
  return { path, token, rounds: [...records.values()].flat().length };
}
