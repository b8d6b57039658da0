import type { MatchView } from '../../../domain/core/fold.ts';
import { soleWinner } from '../../../domain/core/places.ts';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { Highlight, Side } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { isRatedByDefault } from '../rules/presets.ts';
import { type MolkkyState, pointsNeeded } from '../rules/state.ts';
import { comeback, longestRun, startedOnZero, throwsTaken } from '../rules/statistics.ts';
import { nameOf } from './names.ts';

// Each weight is 1 for a feat that is just worth telling.
const NOTABLE = { comeback: 10, run: 4, throwsToWin: 9 };

export function highlights(
  { steps, state, outcome }: MatchView<MolkkyState, MolkkyEntry>,
  sides: readonly Side[],
): Highlight[] {
  const found: Highlight[] = sides.map(({ name }, side) => {
    const { size } = longestRun(steps, side);
    return { kind: 'run', side, weight: size / NOTABLE.run, text: t.longestRun(name, size) };
  });
  const winner = soleWinner(outcome.places);
  // Over several sets, a deficit or a count of throws would mix one set with another.
  if (winner !== null && !state.options.match) {
    const name = nameOf(sides, winner);
    const behind = comeback(steps, winner).size;
    // A comeback is preferred to any other highlight that weighs only a little more.
    const weight = behind >= NOTABLE.comeback ? 1 + behind / NOTABLE.comeback : 0;
    found.push({ kind: 'comeback', side: winner, weight, text: t.comeback(name, behind) });
    if (
      pointsNeeded(state, winner) === 0 &&
      isRatedByDefault(state.options) &&
      startedOnZero(steps, winner)
    ) {
      const throws = throwsTaken(steps, winner).size;
      found.push({
        kind: 'quick',
        side: winner,
        weight: NOTABLE.throwsToWin / Math.max(1, throws),
        text: t.quickWin(name, throws),
      });
    }
  }
  return found.filter(({ weight }) => weight >= 1);
}
