import type { JSX } from 'preact';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { comparePlayOrder } from '../../domain/core/fold.ts';
import { formatDate, formatTime } from '../../i18n/format.ts';
import { headlineOf, type MatchDisplay, scoreLineOf, targetOf } from '../match/match-display.ts';
import { allSideTerms } from '../match/terms.ts';

export function PrintedSheets({ games }: { games: readonly MatchDisplay[] }): JSX.Element {
  return (
    <>
      {games
        .toSorted((a, b) => comparePlayOrder(a.view, b.view))
        .map((game) => {
          const { view, ui, sides } = game;
          const { playedAt } = view.setup;
          return (
            <article key={view.id}>
              <h2 class="font-bold text-xl">{headlineOf(game)}</h2>
              <p class="text-sm">
                {[
                  ui.title,
                  formatDate(playedAt),
                  formatTime(playedAt),
                  ...targetOf(game),
                  ui.length(view),
                ].join(' · ')}
              </p>
              {allSideTerms(game).map((terms) => (
                <p key={terms} class="text-sm">
                  {terms}
                </p>
              ))}
              <p class="mb-2 font-semibold">{scoreLineOf(game)}</p>
              {!isTypedIn(view) && <ui.PaperSheet view={view} sides={sides} />}
            </article>
          );
        })}
    </>
  );
}
