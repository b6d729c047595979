import { TOKEN_HEADER } from '@tumbletile/protocol';
import { currentGuest, serverUrl } from '@tumbletile/ui/guest/identity.ts';
import { t } from '../../messages/index.ts';
import type { Separator } from '../../rules/index.ts';
import { saveFile } from '../save-file.ts';

/** A plain link would not carry the teacher's token. */
export async function downloadCsv(code: string, separator: Separator): Promise<void> {
  const headers = { [TOKEN_HEADER]: (await currentGuest()).token };
  const url = `${serverUrl}/api/rooms/${code}/results.csv?separator=${separator}`;
  const file = await fetch(url, { headers })
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (!file) throw new Error(t('class.csv-failed'));
  saveFile(file, `class-${code}.csv`);
}
