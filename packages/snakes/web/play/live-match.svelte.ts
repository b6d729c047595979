import type { Seat } from '@tumbletile/engine';
import type { Answer } from '@tumbletile/protocol';
import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { accepted } from '@tumbletile/ui/toast.svelte.ts';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import {
  describe,
  describeOpening,
  snakesRules,
  type LogContext,
  type SnakesState,
} from '../../rules/index.ts';
import { namesOf, stateAfter, type MatchEvent, type SnakesSession } from '../match-events.ts';
import { Animator, type Guide } from '../animation/animator.svelte.ts';
import { describeStandings } from './describe-position.ts';

/** The clock or another tab threw first. The board shows that, so it needs no error. */
function ignoreIfStale(answer: Answer): Answer {
  return !answer.ok && answer.code === 'stale' ? { ok: true } : answer;
}

/** A room's match, animated, and announced as each move is shown. It lasts as long as the component that makes it. */
export class LiveMatch {
  readonly animator: Animator;
  readonly context: LogContext;
  /** Whose throw it really is, which may be ahead of the animator. */
  readonly thrower: Seat;
  /** The match is over, and its last move has been seen. */
  readonly ended: boolean;

  constructor(
    readonly session: SnakesSession,
    guide?: Guide,
  ) {
    const { options, view, match } = session.room;
    const count = view?.squares.length ?? 0;
    const start: SnakesState = snakesRules.setup(options, count);
    const animator = new Animator(start, session.events, (events) => this.#announce(events), guide);
    this.animator = animator;
    this.context = $derived({
      names: namesOf(session.room.seats.slice(0, count)),
      rules: options,
      order: animator.state.order,
    });
    this.thrower = $derived(stateAfter(start, session.events).turn);
    this.ended = $derived(
      session.room.phase === 'finished' && animator.events.length === session.events.length,
    );

    $effect(() => {
      session.turnShown = this.ended ? null : animator.state.turn;
      return () => (session.turnShown = null);
    });

    onMount(() => {
      this.#introduce();
      const stops = [
        session.onChange(({ room, whole }) => {
          if (room.match !== match || !room.view) return;
          // A child who is counting squares goes on counting through a reconnection.
          const continues = guide && session.events.length > animator.events.length;
          if (whole && !continues) animator.show(session.events);
          else animator.play(session.events);
        }),
        // A hidden tab draws no frames, so a throw in motion would hang until its return.
        on(document, 'visibilitychange', () => animator.show()),
        () => animator.stop(),
      ];
      return () => stops.forEach((stop) => stop());
    });
  }

  roll(): void {
    void accepted(this.session.move(this.thrower, { type: 'roll' }).then(ignoreIfStale));
  }

  /** Someone who comes in the middle is told where things stand, not all that has happened. */
  #introduce(): void {
    const { state, events } = this.animator;
    const { names } = this.context;
    if (state.order) announce(describeStandings(state, names).join(' '));
    else {
      describeOpening(names).forEach(announce);
      this.#announce(events);
    }
  }

  /** One announcement for all that was seen at once, so that a long absence loses none of it. */
  #announce(events: readonly MatchEvent[]): void {
    const lines = events.flatMap((event) => describe(event, this.context));
    if (lines.length > 0) announce(lines.join(' '));
  }
}
