import type { Room } from '@tumbletile/engine';
import type { ServerInfo } from '@tumbletile/protocol';

/** What a tab's title, and a chat app's preview of a link, say. */
export interface Card {
  title: string;
  description: string;
}

export const HOME: Card = {
  title: 'Tumbletile',
  description: 'Snakes and Ladders and word solitaire, with friends or alone. No account needed.',
};

/** It names no player: previews are fetched, and kept, by other people's servers. */
export function invitationTo({ game }: Room): Card {
  return {
    title: `${game.title} · Tumbletile`,
    description: `You are invited to play ${game.title}. Open the link and take a seat: no account needed.`,
  };
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function headOf(card: Card, page: ServerInfo & { basePath: string; path: string }): string {
  const meta = (kind: 'name' | 'property', key: string, content: string): string =>
    `<meta ${kind}="${key}" content="${escaped(content)}">`;
  return [
    `<base href="${escaped(page.basePath)}/">`,
    `<title>${escaped(card.title)}</title>`,
    meta('name', 'description', card.description),
    meta('name', 'build', page.build),
    meta('name', 'twitter:card', 'summary_large_image'),
    meta('property', 'og:type', 'website'),
    meta('property', 'og:title', card.title),
    meta('property', 'og:description', card.description),
    meta('property', 'og:url', page.publicUrl + page.path),
    meta('property', 'og:image', `${page.publicUrl}/preview.png`),
  ].join('\n');
}
