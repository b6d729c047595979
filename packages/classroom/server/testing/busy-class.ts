import { spellWords, type TestServer } from '@tumbletile/server/testing';
import { clearDeck, openSchool, type School } from './school.ts';

export const [ANASTASIA, BARTHOLOMEW, TITLE] = ['Anastasia', 'Bartholomew', 'Kingfishers'];

/** Each pupil has finished a round, left one open, misspelt a word and played in a live lesson. */
export async function busyClass(server: TestServer): Promise<School> {
  const school = await openSchool(server, [ANASTASIA, BARTHOLOMEW], TITLE);
  const { teacher, pupils, set } = school;
  const [done, open] = [await set(['whale']), await set(['otter'])];
  const spelling = await set(['said'], { mode: 'spelling' });
  const lesson = { classroom: true, list: ['MOUSY'] };
  const [played, waiting] = [
    await teacher.api.createRoom('words', lesson),
    await teacher.api.createRoom('words', lesson),
  ];
  const devices = [];
  for (const pupil of pupils) {
    await clearDeck(await pupil.enter(done));
    await pupil.enter(open);
    await pupil.spell(spelling, { SAID: [`SED${pupil.name}`] });
    const leaver = await server.connect(waiting.code, pupil.token);
    await leaver.must({ type: 'sit', name: pupil.name });
    await leaver.must({ type: 'leave' });
    const device = await server.connect<never>(played.code, pupil.token);
    devices.push(device);
    await device.must({ type: 'sit', name: pupil.name });
  }
  await (await server.connect(played.code, teacher.token)).must({ type: 'start' });
  for (const device of devices) {
    await device.until(({ room }) => room.phase === 'playing');
    await spellWords(device, lesson.list);
  }
  return school;
}
