import type { JSX } from 'preact';
import { kocurmeText as t } from '../../../i18n/other-games.ts';
import { punctuation } from '../../../i18n/play.ts';
import { RaceChart } from '../../common/RaceChart.tsx';
import type { Highlight, MatchProps, ReviewProps, Side } from '../../game-ui.ts';
import { STONE_COUNT } from '../rules/board.ts';
import { type KocurmeEntry, sideOf } from '../rules/entries.ts';
import { type KocurmeState, sowingIn, storesOf } from '../rules/state.ts';
import { describe, type KocurmePlayProps, nameOf } from './words.ts';

// Each weight is 1 for a feat that is just worth telling.
const NOTABLE = { capture: 8, run: 3 };

export function highlights(
  { steps }: KocurmePlayProps['view'],
  sides: readonly Side[],
): Highlight[] {
  let run = 0;
  let mover: number | null = null;
  const found = steps.flatMap((step) => {
    const sowing = sowingIn(step);
    if (!sowing) return [];
    const side = sideOf(step.entry);
    const name = nameOf(sides, side);
    run = side === mover ? run + 1 : 1;
    mover = side;
    const stones = sowing.capturedStones;
    return [
      { kind: 'capture', side, weight: stones / NOTABLE.capture, text: t.bigCapture(name, stones) },
      { kind: 'moves', side, weight: run / NOTABLE.run, text: t.longRun(name, run) },
    ];
  });
  return found.filter(({ weight }) => weight >= 1);
}

export function Review({
  view,
  sides,
  position,
}: ReviewProps<KocurmeState, KocurmeEntry>): JSX.Element {
  return (
    <RaceChart
      label={t.race}
      levels={[STONE_COUNT / 2, 0]}
      start={[0, 0]}
      moves={view.steps.map(({ entry, after }) => ({
        side: sideOf(entry),
        scores: storesOf(after),
      }))}
      everyMove
      position={position}
      sides={sides}
    />
  );
}

export function PaperSheet({ view, sides }: MatchProps<KocurmeState, KocurmeEntry>): JSX.Element {
  return (
    <ol class="list-inside list-decimal columns-2 text-sm">
      {view.steps.map((step) => (
        <li key={step.id}>
          {punctuation.noted(describe(step, sides), storesOf(step.after).join('–'))}
        </li>
      ))}
    </ol>
  );
}
