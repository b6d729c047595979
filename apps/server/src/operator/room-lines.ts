import { parseEntry, type Room } from '@tumbletile/engine';
import type { RoomLog } from '@tumbletile/store';
import type { Logger } from 'pino';

/**
 * Logs one line when a room opens and one when a match ends, with no names. Each follows the write,
 * so of several nodes only the one that made it says so.
 */
export function withLogLines(
  log: RoomLog,
  logger: Logger,
  roomAt: (code: string) => Room | undefined,
): RoomLog {
  return {
    read: (...asked) => log.read(...asked),
    seqs: (codes) => log.seqs(codes),
    touch: (codes, now) => log.touch(codes, now),

    async create(code, entry, ...rest) {
      const made = await log.create(code, entry, ...rest);
      if (made) logger.info({ room: code, game: parseEntry(entry).whole?.game }, 'A room opened.');
      return made;
    },

    commit(writes) {
      const committed = log.commit(writes);
      if (!writes.some(({ finished }) => finished?.length)) return committed;
      return committed.then((stored) => {
        for (const { code, finished = [] } of writes.filter((_, index) => stored[index])) {
          const { game, seats } = roomAt(code)?.table ?? {};
          for (const { match } of finished)
            logger.info({ room: code, game, match, seats: seats?.length }, 'A match ended.');
        }
        return stored;
      });
    },
  };
}
