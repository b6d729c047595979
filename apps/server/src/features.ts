import { adminServer } from '@tumbletile/admin/server';
import { alertsServer, type AlertSettings } from '@tumbletile/alerts/server';
import { classroomServer, homeworkServer } from '@tumbletile/classroom/server';
import { dailyServer, type DailySettings } from '@tumbletile/daily/server';
import { isOffensiveName } from '@tumbletile/lexicon';
import type { ServerFeature } from '@tumbletile/server-kit';
import { snakesServer } from '@tumbletile/snakes/server';
import {
  loadWordsSettings,
  wordsServer,
  type WordsFlags,
  type WordsSettings,
} from '@tumbletile/words/server';

/** The settings that belong to features. The server passes them on unread. */
export type FeatureSettings = WordsSettings & DailySettings & AlertSettings;
/** The same as the command line gives them, before any file that they name is read. */
export type FeatureFlags = WordsFlags & Pick<AlertSettings, 'pushOrigins'>;

export async function loadFeatureSettings(flags: FeatureFlags): Promise<FeatureSettings> {
  return { ...(await loadWordsSettings(flags)), pushOrigins: flags.pushOrigins };
}

/** The one place in the server that names a feature. */
export function createFeatures(settings: FeatureSettings = {}): ServerFeature[] {
  const words = wordsServer(settings);
  const features = [
    snakesServer,
    words,
    dailyServer(words, settings),
    classroomServer,
    homeworkServer,
    alertsServer(settings),
    { isOffensiveName },
  ];
  return [...features, adminServer(features)];
}
