import { bestLanguage, LANGUAGES, setPageLanguage, type Catalogue } from '@tumbletile/messages';
import { languageWanted } from '@tumbletile/ui/device/language.ts';
import addresses from 'virtual:catalogues';

export async function loadLanguage(): Promise<void> {
  // A page that was kept for offline play names the one catalogue that was kept with it.
  const code = document.documentElement.dataset.kept ?? languageWanted();
  const language = bestLanguage([code]);
  const response = await fetch(addresses[code] as string);
  if (!response.ok) throw new Error(`The messages came with status ${response.status}.`);
  setPageLanguage(language, (await response.json()) as Catalogue);
  document.documentElement.lang = LANGUAGES[language].locale;
  document.documentElement.dir = LANGUAGES[language].dir;
}
