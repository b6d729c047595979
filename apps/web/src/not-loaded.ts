import { bestLanguage } from '@tumbletile/messages';
import { languageWanted } from '@tumbletile/ui/device/language.ts';

/** Says that the page could not start, and offers a reload. tooling/not-loaded-page.ts has the notice. */
export function showNotLoaded(error: unknown): void {
  console.error(error);
  const notice = document.getElementById(`not-loaded-${bestLanguage([languageWanted()])}`);
  document.body.replaceChildren((notice as HTMLTemplateElement).content);
  document.querySelector('button')?.addEventListener('click', () => location.reload());
}
