import { formatPercent } from '../../../i18n/figures.ts';
import { throwText as t } from '../../../i18n/progress.ts';
import type { Breakdown } from '../../game-figures.ts';
import { ENOUGH_THROWS, type Finish, weakestFinish } from '../rules/finishing.ts';
import { figureOf, type Measure } from './measure.ts';

function measureOf(finish?: Finish): Measure {
  return { sum: finish?.made ?? 0, throws: finish?.throws ?? 0 };
}

export function finishingBreakdown(own: readonly Finish[], club: readonly Finish[]): Breakdown {
  const weakest = weakestFinish(own);
  const canCompare = own.filter(({ throws }) => throws >= ENOUGH_THROWS).length > 1;
  const noneNamed = canCompare ? t.noWeakest : t.tooFewForWeakest;
  return {
    title: t.finishing,
    help: t.finishingHelp,
    ...(own.some(({ throws }) => throws < ENOUGH_THROWS) && { lack: t.dashHelp(ENOUGH_THROWS) }),
    figures: own.map((finish, at) => ({
      ...figureOf(t.needing(finish.needed), formatPercent, measureOf(finish), measureOf(club[at])),
      sample: t.madeOf(finish.made, finish.throws),
      number: finish.needed,
      isWeakest: finish === weakest,
    })),
    advice: weakest ? t.weakest(weakest.needed, weakest.made, weakest.throws) : noneNamed,
    drill: {
      label: weakest ? t.practiseOn(weakest.needed) : t.practise,
      query: { drill: 'finishing', ...(weakest && { need: String(weakest.needed) }) },
    },
  };
}
