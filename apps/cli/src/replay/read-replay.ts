import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { REPLAY_FORMAT, replaySchema, type Replay } from '@tumbletile/engine';
import { isRefusal, parse, type Refusal } from '@tumbletile/protocol';
import { failure } from '@tumbletile/terminal';

const LARGEST_MB = 50;
const DEEPEST = 32;

function isDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => isDeeperThan(depth - 1, part));
}

export async function readReplay(file: string): Promise<Replay | Refusal> {
  const largest = LARGEST_MB * 2 ** 20;
  let bytes: Buffer;
  try {
    bytes = await buffer(createReadStream(file, { end: largest }));
  } catch (error) {
    const { code, errno = 0, message } = error as NodeJS.ErrnoException;
    if (code === 'EISDIR') return failure(`${file} is a folder, not a file.`);
    return failure(`${file} cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
  }
  if (bytes.length > largest)
    return failure(`${file} is not a replay: it is larger than ${LARGEST_MB} MB.`);

  let content: { format?: unknown; version?: unknown } | null;
  try {
    // This follows a byte-order mark: Windows PowerShell saves a download as UTF-16.
    content = JSON.parse(legacyHookDecode(bytes));
  } catch {
    return failure(`${file} is not a replay: it is not JSON.`);
  }
  if (content?.format !== REPLAY_FORMAT)
    return failure(`${file} is not a replay: its "format" is not "${REPLAY_FORMAT}".`);
  if (typeof content.version === 'number' && content.version > 1) {
    return failure(
      `${file} is a replay of version ${content.version}, which needs a newer Tumbletile.`,
    );
  }
  if (isDeeperThan(DEEPEST, content))
    return failure(`${file} is a damaged replay: it is nested more than ${DEEPEST} deep.`);
  const replay = parse(replaySchema, content, 'It');
  return isRefusal(replay) ? failure(`${file} is a damaged replay: ${replay.message}`) : replay;
}
