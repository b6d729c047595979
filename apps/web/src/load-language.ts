import { LANGUAGES, PSEUDO_LANGUAGE, setPageLanguage, type Catalogue } from '@tumbletile/messages';
import { chosenLanguage, deviceLanguage } from '@tumbletile/ui/device/language.ts';
import addresses from 'virtual:catalogues';

export async function loadLanguage(): Promise<void> {
  const language = chosenLanguage() ?? deviceLanguage();
  const code = navigator.language === PSEUDO_LANGUAGE ? PSEUDO_LANGUAGE : language;
  const response = await fetch(addresses[code] as string);
  setPageLanguage(language, (await response.json()) as Catalogue);
  document.documentElement.lang = LANGUAGES[language].locale;
  document.documentElement.dir = LANGUAGES[language].dir;
}
