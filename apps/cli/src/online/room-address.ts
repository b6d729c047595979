import { readCode, type Refusal } from '@tumbletile/protocol';
import { failure } from '@tumbletile/terminal';

export interface RoomAddress {
  /** With any base path, and no slash at the end. */
  server: string;
  code: string;
}

const DEFAULT_SERVER = 'http://localhost:3000';

/** A link names its own server. A bare code is looked for on the server given, or on this computer. */
export function readRoomAddress(text: string, server = DEFAULT_SERVER): RoomAddress | Refusal {
  const code = readCode(text);
  const notOne = failure(`'${text}' is neither a room's code, such as K7M2PX, nor a link to one.`);
  if (!code) return notOne;
  if (!text.includes('/r/')) return { server, code };
  const front = text.slice(0, text.lastIndexOf('/r/')).trim();
  if (front === '') return { server, code };
  const address = front.includes('://') ? front : `http://${front}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address)) return notOne;
  const { origin, pathname } = new URL(address);
  return { server: origin + pathname.replace(/\/+$/, ''), code };
}
