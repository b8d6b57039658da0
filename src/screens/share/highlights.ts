import { isCounted } from '../../domain/core/tally.ts';
import { shareText as t } from '../../i18n/results.ts';
import type { MatchDisplay } from '../match/match-display.ts';

const MOST = 2;

/** The best feats of some games, each of another kind. Whoever equalled one is named with it. */
export function bestHighlights(games: readonly MatchDisplay[]): string[] {
  const all = games
    .filter(({ view, exclusion }) => isCounted(view) && !exclusion)
    .flatMap(({ view, ui, sides }) =>
      ui.highlights(view, sides).map((highlight) => ({
        ...highlight,
        game: view.setup.game,
        name: sides[highlight.side]?.name ?? '',
        who: [sides[highlight.side]?.name, ...(view.setup.sides[highlight.side] ?? [])]
          .sort()
          .join(),
      })),
    )
    .sort((a, b) => b.weight - a.weight);

  const kinds = [...new Set(all.map(({ kind }) => kind))].slice(0, MOST);
  return kinds.flatMap((wanted) => {
    const [best, ...rest] = all.filter(({ kind }) => kind === wanted);
    if (!best) return [];
    const equals = rest.filter(
      ({ game, weight, who }) => game === best.game && weight === best.weight && who !== best.who,
    );
    const others = [...new Map(equals.map(({ who, name }) => [who, name])).values()];
    return others.length > 0 ? t.likewise(best.text, others) : best.text;
  });
}
