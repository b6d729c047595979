import type { RoomState } from '@tumbletile/protocol';
import { locale } from '@tumbletile/messages';
import { t } from '../messages/index.ts';

/** Why a newcomer cannot sit now, or `null` if they can. */
export function whyNoSeat({ phase, seats, settings, you }: RoomState): string | null {
  if (phase === 'playing' && !settings.supervised) return t('ui.seat.begun');
  if (settings.locked && !you.host) return t('ui.seat.locked');
  const taken = seats.filter(({ left }) => !left).length;
  return taken >= settings.maxSeats ? t('ui.seat.full') : null;
}

/** Those who have yet to ask for the rematch. */
export function awaitedSeats({ seats }: RoomState): number[] {
  return seats.flatMap(({ bot, left, ready }, seat) => (bot || left || ready ? [] : [seat]));
}

/** A name for plain text, where there is no <bdi> to isolate right-to-left letters. */
export function isolated(name: string): string {
  return /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/u.test(name)
    ? `\u2068${name}\u2069`
    : name;
}

export function listNames(names: readonly string[]): string {
  return new Intl.ListFormat(locale()).format(names.map(isolated));
}

/** For the tab's title. `seat` is null where everyone moves at once. */
export function whoseTurn({ seats, you }: RoomState, seat: number | null): string | null {
  if (seat === null) return null;
  if (you.seats.length === 1 && you.seats[0] === seat) return t('ui.turn.yours');
  return t('ui.turn.theirs', { name: isolated(seats[seat]?.name ?? '') });
}
