import { testGame } from '@tumbletile/engine/testing';
import { describe } from 'vitest';
import { createFeatures } from './features.ts';

describe.each(createFeatures().flatMap(({ games = [] }) => games))('$id', testGame);
