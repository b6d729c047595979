import { alertsTerminal } from '@tumbletile/alerts/terminal';
import { snakesTerminal } from '@tumbletile/snakes/terminal';
import type { TerminalFeature } from '@tumbletile/terminal';
import { wordsTerminal } from '@tumbletile/words/terminal';

/** The one place in the command that names a feature. */
export const FEATURES: readonly TerminalFeature[] = [snakesTerminal, wordsTerminal, alertsTerminal];
