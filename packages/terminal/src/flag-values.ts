import { InvalidArgumentError } from 'commander';

/** Reads a flag's text. As commander asks, it throws the reason why the text will not do. */
type Reader<Value> = (text: string) => Value;

export function takes(what: string): never {
  throw new InvalidArgumentError(`It takes ${what}.`);
}

function wholeNumberIn(text: string, min: number, max: number): number | null {
  const value = /^\d+$/.test(text.trim()) ? Number(text) : NaN;
  return value >= min && value <= max ? value : null;
}

export function wholeNumber(min: number, max: number): Reader<number> {
  return (text) => wholeNumberIn(text, min, max) ?? takes(`a whole number from ${min} to ${max}`);
}

export function wholeNumbers(min: number, max: number): Reader<number[]> {
  const wanted = `whole numbers from ${min} to ${max}, with commas between them`;
  return (text) => text.split(',').map((part) => wholeNumberIn(part, min, max) ?? takes(wanted));
}

export function seconds(text: string): number {
  return /^\d*\.?\d+$/.test(text) ? Number(text) : takes('a number of seconds, such as 0.5 or 30');
}

export function path(text: string): string {
  return text === '' ? takes('a path') : text;
}

export function yesOrNo(text: string): boolean {
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  return /^(0|false|no|off)$/i.test(text) ? false : takes('true or false');
}

/** How many proxies stand in front of the server. */
export function proxyCount(text: string): number {
  if (/^(true|false)$/i.test(text)) return Number(yesOrNo(text));
  return wholeNumberIn(text, 0, 10) ?? takes('the number of proxies in front of the server');
}

/** `games`, `/games` and `/games/` all give `/games`; the root gives the empty text. */
export function basePath(text: string): string {
  const parts = text.split('/').filter((part) => part !== '');
  const plain = parts.every((part) => /^[\w.~-]+$/.test(part) && !/^\.+$/.test(part));
  return plain ? parts.map((part) => `/${part}`).join('') : takes('a path such as /games');
}

/** An address with no slash at its end. */
export function webAddress(text: string): string {
  const url = /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : null;
  if (!url) return takes('an address that starts with http:// or https://');
  return url.origin + url.pathname.replace(/\/+$/, '');
}
