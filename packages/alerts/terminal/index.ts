import { Setting, webAddress, type TerminalFeature } from '@tumbletile/terminal';

function origins(text: string): string[] {
  return text.split(',').map((address) => new URL(webAddress(address.trim())).origin);
}

export const alertsTerminal: TerminalFeature = {
  flags: {
    serve: () => [
      new Setting('--push-origins <list>', 'further push services for turn alerts').argParser(
        origins,
      ),
    ],
  },
};
