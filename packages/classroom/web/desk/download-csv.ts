import { currentGuest, serverUrl } from '@tumbletile/ui/guest/identity.ts';

/** A plain link would not carry the teacher's token. */
export async function downloadResults(code: string): Promise<void> {
  const headers = { authorization: `Bearer ${(await currentGuest()).token}` };
  const response = await fetch(`${serverUrl}/api/rooms/${code}/results.csv`, { headers }).catch(
    () => null,
  );
  if (!response?.ok) throw new Error('The results did not download. Try again in a moment.');
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: `class-${code}.csv` }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
