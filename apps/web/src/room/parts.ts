import type { Component } from 'svelte';
import type { RoomSession } from './session.svelte.ts';

type Part = Component<{ session: RoomSession }>;

const PARTS = import.meta.glob<Part>(
  ['../classroom/{Teacher,Projector}.svelte', '../replay/Afterwards.svelte'],
  { import: 'default' },
);

async function load(path: string): Promise<Part> {
  const part = PARTS[path];
  if (!part) throw new Error(`${path} is missing.`);
  return part();
}

export const loadTeacher = (): Promise<Part> => load('../classroom/Teacher.svelte');
export const loadProjector = (): Promise<Part> => load('../classroom/Projector.svelte');
export const loadAfterwards = (): Promise<Part> => load('../replay/Afterwards.svelte');
