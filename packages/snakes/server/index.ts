import type { ServerFeature } from '@tumbletile/server-kit';
import { snakes } from '../rules/index.ts';

export const snakesServer: ServerFeature = { games: [snakes] };
