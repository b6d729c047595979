import { seededRandom } from './seeded-random.ts';
import { FAULTS, type Fault } from './faults.ts';

/** Rounds of every kind of fault, each round in a new order. */
export function scheduleFaults(count: number, seed: string): Fault[] {
  const random = seededRandom(`${seed} schedule`);
  const schedule: Fault[] = [];
  let round: Fault[] = [];
  while (schedule.length < count) {
    if (round.length === 0) round = Object.keys(FAULTS) as Fault[];
    schedule.push(...round.splice(random(round.length), 1));
  }
  return schedule;
}
