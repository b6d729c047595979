import type { HostedGame } from '@tumbletile/device';
import { snakes } from '../rules/index.ts';

export default { game: snakes } satisfies HostedGame;
