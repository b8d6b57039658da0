import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { boardText, euchreText as t } from '../../../i18n/other-games.ts';
import { matchText, punctuation } from '../../../i18n/play.ts';
import { SheetBox } from '../../common/SheetBox.tsx';
import { SheetFrame } from '../../common/SheetFrame.tsx';
import { useCorrection } from '../../common/use-correction.tsx';
import { useLatest } from '../../common/use-latest.tsx';
import { type Hand, POINTS, scorerOf } from '../rules/entries.ts';
import type { EuchreStep } from '../rules/state.ts';
import { HandKeys } from './HandKeys.tsx';
import { describe, type EuchrePlayProps, totalAfter } from './words.ts';
import '../../common/sheet.css';

type HandStep = EuchreStep & { entry: Hand };

interface HandsTableProps extends Pick<EuchrePlayProps, 'sides'> {
  steps: readonly EuchreStep[];
  onEdit?: (id: number) => void;
}

const STEPS_AT_FIRST = 40;

function handsOf(steps: readonly EuchreStep[]): HandStep[] {
  return steps.filter((step): step is HandStep => step.entry.type === 'played');
}

function Box({
  step,
  sides,
  onEdit,
}: Omit<HandsTableProps, 'steps'> & { step: HandStep }): JSX.Element {
  const { entry, struck, corrected } = step;
  const event = describe(step, sides);
  const label = struck
    ? punctuation.noted(event, matchText.struck)
    : t.cell(step.after.hands, event);
  return (
    <SheetBox
      label={label}
      tags={struck ? ['struck'] : []}
      onEdit={onEdit && !struck ? () => onEdit(step.id) : undefined}
    >
      <span>{`${t.marks[entry.result]} +${POINTS[entry.result]}${corrected ? '*' : ''}`}</span>
      {!struck && <b>{totalAfter(entry, step.after)}</b>}
    </SheetBox>
  );
}

function HandsTable({ steps, sides, onEdit }: HandsTableProps): JSX.Element {
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t.handColumn}</span>
          </th>
          {sides.map(({ name }, side) => (
            <th key={side} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {handsOf(steps).map((step) => (
          <tr key={step.id}>
            <th scope="row">{step.struck ? '–' : step.after.hands}</th>
            {sides.map((_, side) => (
              <td key={side} class="w-1/2">
                {scorerOf(step.entry) === side && <Box step={step} sides={sides} onEdit={onEdit} />}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function EditDialog({
  step,
  onClose,
  ...play
}: EuchrePlayProps & { step: HandStep; onClose: () => void }): JSX.Element {
  const { request, confirmation } = useCorrection(play, { describe }, onClose);
  const [makers, setMakers] = useState(step.entry.makers);
  return (
    <>
      <Dialog title={t.change(step.after.hands)} onClose={onClose}>
        <p class="text-muted">{boardText.now(describe(step, play.sides))}</p>
        <HandKeys
          sides={play.sides}
          makers={makers}
          onMakers={setMakers}
          asksLoner={step.before.options.loners}
          onResult={(hand) => request(step.id, { type: 'played', ...hand })}
        />
        <Button tone="danger" class="shrink-0" onClick={() => request(step.id, null)}>
          {boardText.remove}
        </Button>
      </Dialog>
      {confirmation}
    </>
  );
}

export function PaperSheet({ view, sides }: Pick<EuchrePlayProps, 'view' | 'sides'>): JSX.Element {
  return (
    <>
      <HandsTable steps={view.steps} sides={sides} />
      <p class="text-xs">{t.legend}</p>
    </>
  );
}

export function Sheet(play: EuchrePlayProps): JSX.Element {
  const { view, sides } = play;
  const [editing, setEditing] = useState<number | null>(null);
  const { latest, showAll } = useLatest(view.steps, STEPS_AT_FIRST);
  const hands = handsOf(latest);
  const step = hands.find(({ id, struck }) => id === editing && !struck);
  if (hands.length === 0 && !showAll)
    return <p class="py-6 text-center text-muted">{t.emptySheet}</p>;
  return (
    <>
      <SheetFrame length={view.steps.length}>
        {showAll}
        <HandsTable steps={latest} sides={sides} onEdit={setEditing} />
      </SheetFrame>
      <p class="text-muted text-xs">
        <b>{t.sheetHelp}</b> {t.legend}
      </p>
      {step && <EditDialog {...play} step={step} onClose={() => setEditing(null)} />}
    </>
  );
}
