import { recall, remember } from '@tumbletile/ui/device/storage.ts';

/** How this device shows a room to small children. The server knows nothing of it. */
export interface LittleOnes {
  /** For each of the device's seats, in order, as far as they have been picked. */
  animals: string[];
  /** A child moves their token by tapping each square in turn. */
  tapping: boolean;
}

const ROOMS_KEPT = 20;

class LittleRooms {
  #rooms = $state.raw(recall<[code: string, LittleOnes][]>('little-ones', []));

  in(code: string): LittleOnes | undefined {
    return this.#rooms.find(([other]) => other === code)?.[1];
  }

  /** As it was last chosen, for a room that is new. */
  get tapping(): boolean {
    return this.#rooms[0]?.[1].tapping ?? false;
  }

  /** `null` gives the room its usual screen again. */
  set(code: string, settings: LittleOnes | null): void {
    // Another tab may have added a room since.
    const rooms = recall('little-ones', this.#rooms).filter(([other]) => other !== code);
    if (settings) rooms.unshift([code, settings]);
    remember('little-ones', (this.#rooms = rooms.slice(0, ROOMS_KEPT)));
  }
}

export const littleOnes = new LittleRooms();
