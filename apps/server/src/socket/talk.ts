import { allowsChat, screenName, seatsOf, type GuestId } from '@tumbletile/engine';
import { isOffensiveName } from '@tumbletile/lexicon';
import { refuse, type Answer, type CommandOf } from '@tumbletile/protocol';
import { TokenBucket, type LiveRoom } from '@tumbletile/runtime';
import type { Services } from '@tumbletile/server-kit';

type Speech = CommandOf<'chat' | 'emote' | 'introduce'>;

/** Chat, emotes and a watcher's name. None of it is stored. */
export function speak(
  live: LiveRoom,
  guest: GuestId,
  speech: Speech,
  { limits, clock }: Services,
): Answer {
  const { room } = live;
  if (speech.type === 'chat' && !allowsChat(room))
    return refuse('chat-off', 'Chat is off in this room.');
  if (limits.talk) {
    const voice = live.voices?.get(guest) ?? new TokenBucket(limits.talk);
    (live.voices ??= new Map()).set(guest, voice);
    if (!voice.take(clock.now()))
      return refuse('rate-limited', 'You are talking too fast. Wait a moment.');
  }

  if (speech.type === 'introduce') {
    const refusal = screenName(room, speech.name, { isOffensive: isOffensiveName });
    if (!refusal) live.introduce(guest, speech.name);
    return refusal ?? { ok: true };
  }

  const [seat = null] = seatsOf(room.table, guest);
  const name =
    (seat === null ? live.attendance.nameOf(guest) : room.table.seats[seat]?.name) ?? 'Someone';
  live.say({
    from: guest,
    name,
    seat,
    ...(speech.type === 'chat' ? { text: speech.text } : { emote: speech.emote }),
  });
  return { ok: true };
}
