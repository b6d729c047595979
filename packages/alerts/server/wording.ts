import type { Awaited, GuestId, Room } from '@tumbletile/engine';
import { LANGUAGES, translator, type Language } from '@tumbletile/messages';
import type { Alert } from '../alert.ts';
import ar from '../messages/ar.json' with { type: 'json' };
import de from '../messages/de.json' with { type: 'json' };
import en from '../messages/en.json' with { type: 'json' };
import es from '../messages/es.json' with { type: 'json' };
import fr from '../messages/fr.json' with { type: 'json' };
import hi from '../messages/hi.json' with { type: 'json' };

const CATALOGUES: Record<Language, Partial<typeof en>> = { en, es, fr, de, hi, ar };

/** A service worker has no catalogue, so an alert is worded here. */
export function wordAlert(
  action: Awaited['action'],
  { table }: Room,
  guest: GuestId,
  language: Language,
): Pick<Alert, 'title' | 'body' | 'lang' | 'dir'> {
  const t = translator({ ...en, ...CATALOGUES[language] }, language);
  const others = table.seats.filter((player) => player.guest !== guest && !player.left);
  return {
    title: t(`alerts.title.${action}`),
    body: t('alerts.body', { names: others.map(({ name }) => name) }),
    lang: LANGUAGES[language].locale,
    dir: LANGUAGES[language].dir,
  };
}
