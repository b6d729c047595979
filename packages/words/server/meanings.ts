import { meaningsOf } from '@tumbletile/lexicon/meanings';
import { route, type Route } from '@tumbletile/server-kit';
import * as z from 'zod';
import { refuse } from '../messages/index.ts';
import type { Meanings } from '../solver/index.ts';

const meaningsSchema: z.ZodType<Meanings> = z.object({
  word: z.string().describe('In capitals.'),
  meanings: z
    .array(z.string())
    .describe(
      'One to three, the most usual first. An inflected form’s begin with its word: `go: `.',
    ),
});

export const meaningRoute: Route = route({
  method: 'GET',
  path: '/api/words/:word',
  summary: 'Short definitions of an English word, from WordNet',
  description: 'Letter case does not matter. It is `not-found` if there is none fit for children.',
  who: 'public',
  answer: meaningsSchema,
  async handle({ params }) {
    const word = (params.word ?? '').toUpperCase();
    const meanings = await meaningsOf(word);
    return meanings.length > 0 ? { word, meanings } : refuse('not-found', 'words.meaning.none');
  },
});
