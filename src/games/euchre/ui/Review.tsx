import type { JSX } from 'preact';
import { euchreText as t } from '../../../i18n/other-games.ts';
import { RaceChart } from '../../common/RaceChart.tsx';
import type { ReviewProps } from '../../game-ui.ts';
import { type EuchreEntry, scorerOf } from '../rules/entries.ts';
import type { EuchreState } from '../rules/state.ts';

export function Review({
  view,
  sides,
  position,
}: ReviewProps<EuchreState, EuchreEntry>): JSX.Element {
  const { options, scores } = view.state;
  return (
    <RaceChart
      label={t.race}
      levels={['target' in options ? options.target : Math.max(1, ...scores), 0]}
      start={sides.map(() => 0)}
      moves={view.steps.map(({ entry, after }) => ({
        side: entry.type === 'played' ? scorerOf(entry) : null,
        scores: after.scores,
      }))}
      everyMove
      position={position}
      sides={sides}
    />
  );
}
