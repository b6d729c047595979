import { allCaughtUp, type Device, type TestClients } from '@tumbletile/server/testing';
import type { WordsView } from '@tumbletile/words/rules';
import type { ClassResults } from '../../rules/index.ts';

/** With 11 tiles, odd rounds deal the first two words and even rounds the others. */
const LIST = ['WHALE', 'ZORBLE', 'OTTER', 'QUIXY'];

export interface TestClass {
  teacher: Device<WordsView>;
  pupils: Device<WordsView>[];
  roomOptions: object;
  join: (name: string) => Promise<Device<WordsView>>;
  /** Sends the teacher's command, and waits until every pupil has heard of it. */
  tell: (type: 'start' | 'stop') => Promise<void>;
  fetchAs: (token: string, suffix?: string, method?: string) => Promise<Response>;
  results: () => Promise<ClassResults>;
  csv: () => Promise<string>;
}

/** A class with its teacher connected, and a pupil seated under each name. */
export async function openClass(
  server: TestClients,
  names: string[],
  options = {},
): Promise<TestClass> {
  const { api, token } = await server.guest();
  const roomOptions = { classroom: true, list: LIST, tiles: 11, ...options };
  const { code } = await api.createRoom('words', roomOptions);
  const teacher = await server.connect<WordsView>(code, token);
  const pupils: Device<WordsView>[] = [];
  const join: TestClass['join'] = async (name) => {
    const pupil = await server.connect<WordsView>(code);
    await pupil.must({ type: 'sit', name });
    pupils.push(pupil);
    return pupil;
  };
  for (const name of names) await join(name);
  const tell: TestClass['tell'] = async (type) => {
    await teacher.must({ type });
    await allCaughtUp([teacher, ...pupils]);
  };
  const path = `/api/rooms/${code}/results`;
  const fetchAs: TestClass['fetchAs'] = (bearer, suffix = '', method = 'GET') =>
    fetch(server.url + path + suffix, { method, headers: { authorization: `Bearer ${bearer}` } });
  const results: TestClass['results'] = () => api.request<ClassResults>('GET', path);
  const csv: TestClass['csv'] = async () => (await fetchAs(token, '.csv')).text();
  return { teacher, pupils, roomOptions, join, tell, fetchAs, results, csv };
}
