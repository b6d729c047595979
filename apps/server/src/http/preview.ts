import type { Games, Room } from '@tumbletile/engine';
import type { Preview } from '@tumbletile/server-kit';

export function homePreview(games: Games): Preview {
  const titles = new Intl.ListFormat('en').format([...games.values()].map(({ title }) => title));
  return {
    title: 'Tumbletile',
    description: `${titles}, with friends or alone. No account needed.`,
  };
}

/** It names no player: previews are fetched, and kept, by other people's servers. */
export function invitationTo({ game }: Room): Preview {
  return {
    title: `${game.title} · Tumbletile`,
    description: `You are invited to play ${game.title}. Open the link and take a seat: no account needed.`,
  };
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function headOf(
  preview: Preview,
  page: { build: string; publicUrl: string; basePath: string; path: string },
): string {
  const meta = (kind: 'name' | 'property', key: string, content: string): string =>
    `<meta ${kind}="${key}" content="${escaped(content)}">`;
  return [
    `<base href="${escaped(page.basePath)}/">`,
    `<title>${escaped(preview.title)}</title>`,
    meta('name', 'description', preview.description),
    meta('name', 'build', page.build),
    meta('name', 'twitter:card', 'summary_large_image'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:title', preview.title),
    meta('property', 'og:description', preview.description),
    meta('property', 'og:url', page.publicUrl + page.path),
    meta('property', 'og:image', `${page.publicUrl}/preview.png`),
  ].join('\n');
}
