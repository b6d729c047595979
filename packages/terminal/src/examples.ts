/** The end of a command's help. */
export function examples(...lines: string[]): string {
  const title = lines.length === 1 ? 'Example' : 'Examples';
  return `\n${title}:\n${lines.map((line) => `  tumbletile ${line}`).join('\n')}`;
}
