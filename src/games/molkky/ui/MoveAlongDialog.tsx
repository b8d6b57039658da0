import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import type { CorrectionPlan } from '../../../domain/core/corrections.ts';
import { isolate } from '../../../i18n/isolate.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import type { Side } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import type { MolkkyState } from '../rules/state.ts';
import { whoOf } from './names.ts';
import { describe, type MolkkyPlayProps } from './words.ts';

type Plan = CorrectionPlan<MolkkyState, MolkkyEntry>;

interface MoveAlongProps extends Pick<MolkkyPlayProps, 'view' | 'sides'> {
  /** The correction with the later throws moved, and with them left. */
  plans: [moved: Plan, left: Plan];
  onAnswer: (movesAlong: boolean) => void;
  onClose: () => void;
}

function scoresOf({ preview }: Plan, sides: readonly Side[]): string {
  return sides
    .map(({ name }, side) => `${isolate(name)}\u00a0${preview.outcome.scores[side] ?? 0}`)
    .join(' · ');
}

export function MoveAlongDialog({
  view,
  sides,
  plans,
  onAnswer,
  onClose,
}: MoveAlongProps): JSX.Element {
  const [moved] = plans;
  const before = new Map(view.steps.map(({ id, entry }) => [id, whoOf(entry, sides)]));
  const ids = new Set(moved.correction.moved?.map(({ target }) => target));
  const answer = (movesAlong: boolean): JSX.Element => (
    <Button
      tone={movesAlong ? 'accent' : 'plain'}
      class="basis-full flex-col gap-0!"
      onClick={() => onAnswer(movesAlong)}
    >
      {movesAlong ? t.moveAlong : t.leaveThrows}{' '}
      <span class="line-clamp-2 font-normal text-sm">
        {scoresOf(plans[movesAlong ? 0 : 1], sides)}
      </span>
    </Button>
  );
  return (
    <Dialog
      title={t.moveAlongTitle(ids.size)}
      onClose={onClose}
      footer={
        <>
          {answer(true)}
          {answer(false)}
        </>
      }
    >
      <p class="text-muted">{t.moveAlongHelp}</p>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it */}
      <ol tabIndex={0} aria-label={t.movedThrows} class="grid gap-1 rounded-2xl bg-surface p-3">
        {moved.preview.steps
          .filter(({ id }) => ids.has(id))
          .map((step) => (
            <li key={step.id} class="flex flex-wrap justify-between gap-x-3">
              <b>{describe(step, sides)}</b>{' '}
              <span class="text-muted">{t.wasFor(before.get(step.id) ?? '')}</span>
            </li>
          ))}
      </ol>
    </Dialog>
  );
}
