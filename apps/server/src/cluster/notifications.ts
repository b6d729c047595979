/** PostgreSQL takes a notification of under 8,000 bytes. This leaves room for the label. */
const PIECE_BYTES = 7900;

/**
 * A value of any size, as notifications for one transaction: `SENDER PIECES_LEFT BASE64 SERIAL`.
 * PostgreSQL drops one that repeats another of its transaction, which `serial` prevents.
 */
export function toNotifications(sender: string, serial: number, value: unknown): string[] {
  const text = Buffer.from(JSON.stringify(value)).toString('base64');
  const count = Math.ceil(text.length / PIECE_BYTES);
  return Array.from({ length: count }, (_, index) => {
    const piece = text.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    return `${sender} ${count - index - 1} ${piece} ${serial}`;
  });
}

/** Joins them again for one listener, to which those of a transaction come together and in order. */
export function notificationReader(
  self: string,
  hear: (value: unknown, sender: string) => void,
): (notification: string) => void {
  const pieces: string[] = [];
  return (notification) => {
    const [sender = '', left, piece = ''] = notification.split(' ');
    if (sender === self) return;
    pieces.push(piece);
    if (left === '0')
      hear(JSON.parse(Buffer.from(pieces.splice(0).join(''), 'base64').toString()), sender);
  };
}
