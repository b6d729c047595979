import { locale } from '@tumbletile/messages';

export function moment(at: number): string {
  return new Date(at).toLocaleString(locale(), { dateStyle: 'medium', timeStyle: 'short' });
}

export function day(date: string): string {
  return new Date(date).toLocaleDateString(locale(), {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
  });
}

export function size(bytes: number): string {
  const [unit, each] = bytes < 1e9 ? ['megabyte', 1e6] : ['gigabyte', 1e9];
  return (bytes / each).toLocaleString(locale(), { style: 'unit', unit, maximumFractionDigits: 1 });
}
