import type { JSX } from 'preact';
import { molkkyText as t } from '../../../i18n/molkky.ts';
import { RaceChart } from '../../common/RaceChart.tsx';
import type { ReviewProps } from '../../game-ui.ts';
import { type MolkkyEntry, sideOf } from '../rules/entries.ts';
import { inMolkkout, type MolkkyState, type MolkkyStep } from '../rules/state.ts';
import { FormationPicture } from './Formation.tsx';

function pinsOf(step: MolkkyStep | undefined): number[] | undefined {
  return step?.entry.type === 'thrown' ? step.entry.pins : undefined;
}

function scoresOf({ sides }: MolkkyState): number[] {
  return sides.map(({ score }) => score);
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
  const { target, fallback } = state.options;
  const highest = Math.max(1, ...scoresOf(race.at(-1)?.after ?? state));
  return (
    <div class="flex items-center gap-2">
      <RaceChart
        label={inMolkkout(state) ? t.molkkoutRace : t.race(target)}
        levels={inMolkkout(state) ? [highest, 0] : [target, fallback, 0]}
        start={scoresOf(race[0]?.before ?? state)}
        moves={race.map(({ entry, after }) => ({ side: sideOf(entry), scores: scoresOf(after) }))}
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
