import * as z from 'zod';
import { LONGEST_LIST, LONGEST_LIST_WORD } from '../options.ts';
import { SHORTEST_WORD } from '../verdict.ts';

export const listSchema: z.ZodType<string[]> = z
  .array(
    z
      .string()
      .toUpperCase()
      .min(SHORTEST_WORD)
      .max(LONGEST_LIST_WORD)
      .regex(/^[A-Z]+$/),
  )
  .min(1)
  .max(LONGEST_LIST);
