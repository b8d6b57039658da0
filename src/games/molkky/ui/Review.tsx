import type { JSX } from 'preact';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import type { ReviewProps } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { inMolkkout, type MolkkyState, type MolkkyStep } from '../rules/state.ts';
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
  const { steps } = view;
  const shown = steps[position - 1];
  const state = shown?.after ?? steps[0]?.before ?? view.state;
  const fallen = pinsOf(shown);
  // Each set is a race of its own.
  const inRace = ({ before, after }: MolkkyStep): boolean =>
    before.set === state.set && after.set === state.set;
  const race = steps.filter(inRace);
  return (
    <div class="flex items-center gap-2">
      <RaceChart
        start={race[0]?.before ?? state}
        steps={race}
        position={steps.slice(0, position).filter(inRace).length}
        sides={sides}
      />
      {/* Its room is kept for the whole replay, so that the chart does not jump. */}
      {steps.some(pinsOf) && (
        <div class="size-28 shrink-0 lg:size-44">
          {fallen && (
            <FormationPicture label={t.fallen(fallen)} fallen={fallen} inLine={inMolkkout(state)} />
          )}
        </div>
      )}
    </div>
  );
}
