import { open, type FileHandle } from 'node:fs/promises';
import type { Database } from 'better-sqlite3';
import { BUSY_TIMEOUT_MS } from './folder.ts';
import type { Pragma, Writer } from './writer.ts';

const CHUNK_BYTES = 1024 * 1024;
const RETRY_MS = 1000;
/** The length of a b-tree page's header, by the page's first byte. */
const HEADER_BYTES: Readonly<Record<number, number>> = { 2: 12, 5: 12, 10: 8, 13: 8 };
/** Other pages begin with a page number, whose first byte is below 2 in a file shorter than this. */
const MOST_PAGES = 2 ** 25;

/**
 * Removes the copies of deleted rows that `secure_delete` leaves: those in the WAL, and those in a
 * page's unused middle, left when SQLite repacked the page. Only VACUUM would clear the second kind,
 * and it would stop all play for as long as it takes to rewrite the database.
 */
export class Scrubber {
  /** Open until the database closes, since closing any handle drops the process's locks on a file. */
  #file: FileHandle | undefined;
  #running: Promise<unknown> = Promise.resolve();
  #queued: Promise<void> | undefined;
  #retry: NodeJS.Timeout | undefined;

  constructor(
    private readonly database: Database,
    private readonly writer: Writer,
  ) {}

  /** All who ask during one pass over the file share the next. */
  scrub(): Promise<void> {
    this.#queued ??= this.#running.then(async () => {
      this.#queued = undefined;
      clearTimeout(this.#retry);
      let done = false;
      try {
        done = (await this.emptyWal()) && (await this.#clearPages()) && (await this.emptyWal());
      } finally {
        if (!done && this.database.open)
          this.#retry = setTimeout(
            () => void this.scrub().catch(() => undefined),
            RETRY_MS,
          ).unref();
      }
    });
    this.#running = this.#queued.catch(() => undefined);
    return this.#queued;
  }

  emptyWal(): Promise<boolean> {
    return this.writer.alone(emptyWal);
  }

  /** Only after the database has been closed. */
  async close(): Promise<void> {
    await this.#running;
    clearTimeout(this.#retry);
    await this.#file?.close();
  }

  async #clearPages(): Promise<boolean> {
    const setting = (name: string): number => Number(this.database.pragma(name, { simple: true }));
    // In these two cases a page's first byte does not tell its kind.
    if (setting('auto_vacuum') !== 0 || setting('page_count') >= MOST_PAGES) return true;
    const zeros = Buffer.alloc(setting('page_size'));
    const file = (this.#file ??= await open(this.database.name, 'r+'));
    const chunk = Buffer.alloc(CHUNK_BYTES);

    for (let position = 0; ; position += CHUNK_BYTES) {
      const { bytesRead } = await file.read(chunk, 0, CHUNK_BYTES, position);
      if (bytesRead === 0) break;
      if (uncleanGaps(chunk.subarray(0, bytesRead), zeros).length === 0) continue;
      // Alone, so that SQLite cannot change these pages between the read and the writes.
      const cleared = await this.writer.alone(async (pragma) => {
        if (!(await emptyWal(pragma))) return false;
        const { bytesRead } = await file.read(chunk, 0, CHUNK_BYTES, position);
        const gaps = uncleanGaps(chunk.subarray(0, bytesRead), zeros);
        for (const { start, end } of gaps) chunk.fill(0, start, end);
        // One write, since each takes a turn of the event loop, and every move is waiting.
        const [from, to] = [gaps[0]?.start ?? 0, gaps.at(-1)?.end ?? 0];
        const { bytesWritten } = await file.write(chunk, from, to - from, position + from);
        // Or SQLite would write its cached copies back.
        await pragma('shrink_memory');
        return bytesWritten === to - from;
      });
      if (!cleared) return false;
    }
    await file.sync();
    return true;
  }
}

/** False while a backup is reading, which play must not wait for. */
async function emptyWal(pragma: Pragma): Promise<boolean> {
  // In two steps, since a read of this server's that began during the copying would hold up the second.
  await pragma('wal_checkpoint(PASSIVE)');
  await pragma('busy_timeout = 0');
  const restore = (): Promise<unknown> => pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
  const rows = await pragma('wal_checkpoint(TRUNCATE)').finally(restore);
  return (rows as [{ busy: number }])[0].busy === 0;
}

/** The unused space between each b-tree page's cell pointers and its cells, where that is not zeros. */
function uncleanGaps(pages: Buffer, zeros: Buffer): { start: number; end: number }[] {
  const gaps = [];
  for (let page = 0; page + zeros.length <= pages.length; page += zeros.length) {
    const header = HEADER_BYTES[pages.readUInt8(page)];
    if (header === undefined) continue;
    const start = page + header + 2 * pages.readUInt16BE(page + 3);
    const end = page + Math.min(pages.readUInt16BE(page + 5), zeros.length);
    if (end > start && pages.compare(zeros, 0, end - start, start, end) !== 0)
      gaps.push({ start, end });
  }
  return gaps;
}
