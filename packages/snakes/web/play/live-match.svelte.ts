import type { Seat } from '@tumbletile/engine';
import { announce } from '@tumbletile/ui/announcer.svelte.ts';
import { onMount } from 'svelte';
import { on } from 'svelte/events';
import {
  describe,
  describeOpening,
  snakesRules,
  type Scene,
  type SnakesState,
} from '../../rules/index.ts';
import { namesOf, stateAfter, type MatchEvent, type SnakesSession } from '../match.ts';
import { Stage } from '../stage/stage.svelte.ts';
import { describeStandings } from './whereabouts.ts';

/** A room's match, put on a stage and told as it is seen. It lasts as long as the component that makes it. */
export class LiveMatch {
  readonly stage: Stage;
  readonly scene: Scene;
  /** Whose throw it really is, which may be ahead of the stage. */
  readonly thrower: Seat;
  /** The match is over, and its last move has been seen. */
  readonly ended: boolean;

  constructor(readonly session: SnakesSession) {
    const { options, view, match } = session.room;
    const count = view?.squares.length ?? 0;
    const start: SnakesState = snakesRules.setup(options, count);
    const stage = new Stage(start, session.events, (events) => this.#tell(events));
    this.stage = stage;
    this.scene = $derived({
      names: namesOf(session.room.seats.slice(0, count)),
      rules: options,
      order: stage.state.order,
    });
    this.thrower = $derived(stateAfter(start, session.events).turn);
    this.ended = $derived(
      session.room.phase === 'finished' && stage.events.length === session.events.length,
    );

    $effect(() => {
      session.turnShown = this.ended ? null : stage.state.turn;
      return () => (session.turnShown = null);
    });

    onMount(() => {
      this.#introduce();
      const stops = [
        session.onChange(({ room, whole }) => {
          if (room.match !== match || !room.view) return;
          if (whole) stage.show(session.events);
          else stage.play(session.events);
        }),
        // A hidden tab draws no frames, so a throw in motion would hang until its return.
        on(document, 'visibilitychange', () => stage.show()),
        () => stage.stop(),
      ];
      return () => stops.forEach((stop) => stop());
    });
  }

  /** Someone who comes in the middle is told where things stand, not all that has happened. */
  #introduce(): void {
    const { state, events } = this.stage;
    const { names } = this.scene;
    if (state.order) announce(describeStandings(state, names).join(' '));
    else {
      describeOpening(names).forEach(announce);
      this.#tell(events);
    }
  }

  /** One announcement for all that was seen at once, so that a long absence loses none of it. */
  #tell(events: readonly MatchEvent[]): void {
    const lines = events.flatMap((event) => describe(event, this.scene));
    if (lines.length > 0) announce(lines.join(' '));
  }
}
