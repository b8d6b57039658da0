import { soleWinner } from '../../../domain/core/places.ts';
import { euchreText as t } from '../../../i18n/other-games.ts';
import type { Highlight, Side } from '../../game-ui.ts';
import type { EuchrePlayProps } from './words.ts';

const NOTABLE_DEFICIT = 4;

export function highlights(
  { steps, outcome }: EuchrePlayProps['view'],
  sides: readonly Side[],
): Highlight[] {
  const played = steps.filter(({ struck }) => !struck);
  const found = sides.flatMap(({ name }, side) => {
    const lone = played.filter(
      ({ entry }) => entry.type === 'played' && entry.result === 'alone' && entry.makers === side,
    ).length;
    const deficits = played.map(
      ({ after: { scores } }) => Math.max(...scores) - (scores[side] ?? 0),
    );
    // A pair that is handed the game by a forfeit may never have caught up.
    const leads = outcome.scores.every(
      (score, other) => other === side || score < (outcome.scores[side] ?? 0),
    );
    const behind = leads && soleWinner(outcome.places) === side ? Math.max(0, ...deficits) : 0;
    return [
      { kind: 'lone', side, weight: lone, text: t.lone(name, lone) },
      { kind: 'comeback', side, weight: behind / NOTABLE_DEFICIT, text: t.comeback(name, behind) },
    ];
  });
  return found.filter(({ weight }) => weight >= 1);
}
