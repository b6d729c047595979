const FINAL_TEXT_FRAME = 0x81;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;
/** The character 4, which opens a message in engine.io's protocol. */
const MESSAGE = 0x34;

/** The WebSocket frame in which engine.io would send one of socket.io's packets. */
export function frameOf(packet: string): Buffer {
  const length = 1 + Buffer.byteLength(packet);
  const header = length < TWO_BYTE_LENGTH ? 2 : length <= 0xffff ? 4 : 10;
  const frame = Buffer.allocUnsafe(header + length);
  frame[0] = FINAL_TEXT_FRAME;
  frame[1] = header === 2 ? length : header === 4 ? TWO_BYTE_LENGTH : EIGHT_BYTE_LENGTH;
  if (header === 4) frame.writeUInt16BE(length, 2);
  if (header === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame[header] = MESSAGE;
  frame.write(packet, header + 1);
  return frame;
}
