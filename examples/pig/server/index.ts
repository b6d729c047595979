import type { ServerFeature } from '@tumbletile/server-kit';
import { pig } from '../rules/game.ts';

export const pigServer: ServerFeature = { games: [pig] };
