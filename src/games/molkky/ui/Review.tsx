import type { JSX } from 'preact';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { ReviewProps } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import type { MolkkyState, MolkkyStep } from '../rules/state.ts';
import { FormationPicture } from './Formation.tsx';
import { RaceChart } from './RaceChart.tsx';

function pinsOf(step: MolkkyStep | undefined): number[] | undefined {
  return step?.entry.type === 'thrown' ? step.entry.pins : undefined;
}

export function Review({
  view,
  sides,
  position,
}: ReviewProps<MolkkyState, MolkkyEntry>): JSX.Element {
  const { steps, state } = view;
  const fallen = pinsOf(steps[position - 1]);
  return (
    <div class="flex items-center gap-2">
      <RaceChart
        start={steps[0]?.before ?? state}
        steps={steps}
        position={position}
        sides={sides}
      />
      {/* Its room is kept for the whole replay, so that the chart does not jump. */}
      {steps.some(pinsOf) && (
        <div class="size-28 shrink-0 lg:size-44">
          {fallen && <FormationPicture label={t.fallen(fallen)} fallen={fallen} />}
        </div>
      )}
    </div>
  );
}
