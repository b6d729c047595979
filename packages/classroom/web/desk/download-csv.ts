import { TOKEN_HEADER } from '@tumbletile/protocol';
import { currentGuest, serverUrl } from '@tumbletile/ui/guest/identity.ts';
import { t } from '../../messages/index.ts';
import type { Separator } from '../../rules/index.ts';

/** A plain link would not carry the teacher's token. */
export async function downloadCsv(code: string, separator: Separator): Promise<void> {
  const headers = { [TOKEN_HEADER]: (await currentGuest()).token };
  const url = `${serverUrl}/api/rooms/${code}/results.csv?separator=${separator}`;
  const file = await fetch(url, { headers })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) throw new Error(t('class.csv-failed'));
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: `class-${code}.csv` }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
