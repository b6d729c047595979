import { expect, test } from 'vitest';
import { openSchool } from '../testing/school.ts';
import { serve } from '../testing/serve.ts';

test('in her teacher’s lesson a pupil has her roster’s name, even one that would be screened', async () => {
  const server = await serve();
  const own = await openSchool(server, ['Amira', 'Shit']);
  const other = await openSchool(server, ['Ben']);
  const { code } = await own.teacher.api.createRoom('words', { classroom: true, list: ['otter'] });
  for (const { token } of [...own.pupils, ...other.pupils])
    await (await server.connect(code, token)).must({ type: 'sit', name: 'Batman' });

  const { room } = await server.connect(code, own.teacher.token);
  expect(room.seats.map(({ name }) => name)).toEqual(['Amira', 'Shit', 'Batman']);
  const stranger = await server.connect(code);
  await expect(stranger.must({ type: 'sit', name: 'Shit' })).rejects.toThrow('bad-request');
});
