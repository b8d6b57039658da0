import { isTypedIn } from '../../domain/club/revisions.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import { placesBy, soleWinner } from '../../domain/core/places.ts';
import type { FinalScore, GameUi } from '../../games/game-ui.ts';
import { matchText as t } from '../../i18n/play.ts';

function finalScore({ outcome: { scores, sets = [] } }: MatchView, side: number): FinalScore {
  const total = scores[side];
  if (total === undefined || sets.length < 2) return { main: total, detail: '' };
  const won = sets.filter((set) => soleWinner(placesBy(set, (a, b) => b - a)) === side);
  const own = sets.map((set) => set[side] ?? 0);
  return { main: won.length, detail: t.setScores(own, total) };
}

/** A game's UI describes a match from its moves, and a typed-in result has none. */
export function uiForTypedResult(ui: GameUi): GameUi {
  return {
    ...ui,
    finalScore,
    standing: () => null,
    highlights: () => [],
    length: (view) => (isTypedIn(view) ? t.typedIn : t.overridden(ui.length(view))),
  };
}
