import type { JSX } from 'preact';
import type { Step } from '../../domain/core/game.ts';
import { headlineOf, type MatchDisplay } from '../match/match-display.ts';
import { isSetback, lastEventOf } from './last-event.ts';

interface LastEventProps {
  shown: MatchDisplay;
  /** The earlier step that is on the board. */
  reviewed: Step | undefined;
}

export function LastEvent({ shown, reviewed }: LastEventProps): JSX.Element {
  const { view, ui, sides } = shown;
  return (
    <p role="status" class="game-event" data-setback={(!reviewed && isSetback(shown)) || undefined}>
      {reviewed ? ui.describe(reviewed, sides) : lastEventOf(shown)}
      {view.status === 'playing' && !reviewed && <span class="sr-only">. {headlineOf(shown)}</span>}
    </p>
  );
}
