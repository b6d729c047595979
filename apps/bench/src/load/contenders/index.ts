import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Contender } from '../contender.ts';
import { startBare } from './bare.ts';
import { startBoardgame } from './boardgame.ts';
import { startColyseus, startStoringColyseus } from './colyseus.ts';
import { startTumbletile } from './tumbletile.ts';

const PEERS = new URL('../../../peers/', import.meta.url);

function afterInstalling(start: () => Promise<Contender>): () => Promise<Contender> {
  return () => {
    if (existsSync(new URL('node_modules', PEERS))) return start();
    const { status } = spawnSync('npm ci --ignore-scripts', {
      cwd: PEERS,
      stdio: 'inherit',
      shell: true,
    });
    if (status !== 0) throw new Error('The peers could not be installed.');
    return start();
  };
}

/** How each server is started, by the name that `--servers` takes. */
export const CONTENDERS = {
  bare: startBare,
  tumbletile: (): Promise<Contender> => startTumbletile(),
  'colyseus-sqlite': afterInstalling(startStoringColyseus),
  colyseus: afterInstalling(startColyseus),
  boardgame: afterInstalling(startBoardgame),
};

export type ContenderName = keyof typeof CONTENDERS;
