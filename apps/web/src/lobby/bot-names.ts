import type { RoomState } from '@tumbletile/protocol';
import { t } from '../messages/index.ts';
import { wordsOf } from '@tumbletile/ui/guest/name.ts';

/** The names that are free for a bot, in the language of the host who adds it. */
export function botNames({ seats }: RoomState): string[] {
  const names = wordsOf(t('web.lobby.bot-names'));
  return names.filter((name) => seats.every((seat) => seat.name !== name));
}
