import { allAt, type Device, type TestClients } from '@tumbletile/server/testing';
import type { WordsView } from '@tumbletile/words/rules';
import type { ClassResults } from '../../rules/index.ts';

/** With 11 tiles, odd rounds deal the first two words and even rounds the others. */
const LIST = ['WHALE', 'ZORBLE', 'OTTER', 'QUIXY'];

/** A class with its teacher connected, and a pupil seated under each name. */
export async function openClass(server: TestClients, names: string[], options = {}) {
  const { api, token } = await server.guest();
  const roomOptions = { classroom: true, list: LIST, tiles: 11, ...options };
  const { code } = await api.createRoom('words', roomOptions);
  const teacher = await server.connect<WordsView>(code, token);
  const pupils: Device<WordsView>[] = [];
  const join = async (name: string) => {
    const pupil = await server.connect<WordsView>(code);
    await pupil.must({ type: 'sit', name });
    pupils.push(pupil);
    return pupil;
  };
  for (const name of names) await join(name);
  const tell = async (type: 'start' | 'stop') => {
    await teacher.must({ type });
    await allAt([teacher, ...pupils]);
  };
  const path = `/api/rooms/${code}/results`;
  const fetchAs = (bearer: string, suffix = '', method = 'GET') =>
    fetch(server.url + path + suffix, { method, headers: { authorization: `Bearer ${bearer}` } });
  const results = () => api.request<ClassResults>('GET', path);
  const csv = async () => (await fetchAs(token, '.csv')).text();
  return { teacher, pupils, roomOptions, join, tell, fetchAs, results, csv };
}
