import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { boardText } from '../../../i18n/board.ts';
import { euchreText as t } from '../../../i18n/euchre.ts';
import { matchText } from '../../../i18n/match.ts';
import { punctuation } from '../../../i18n/punctuation.ts';
import { SheetBox } from '../../common/SheetBox.tsx';
import { SheetFrame } from '../../common/SheetFrame.tsx';
import { useCorrection } from '../../common/use-correction.tsx';
import { type Hand, POINTS, scorerOf } from '../rules/entries.ts';
import type { EuchreStep } from '../rules/state.ts';
import { HandKeys } from './HandKeys.tsx';
import { describe, type EuchrePlayProps, totalAfter } from './words.ts';
import '../../common/sheet.css';

type HandStep = EuchreStep & { entry: Hand };

type TableProps = Pick<EuchrePlayProps, 'view' | 'sides'> & { onEdit?: (id: number) => void };

function handsOf({ steps }: EuchrePlayProps['view']): HandStep[] {
  return steps.filter((step): step is HandStep => step.entry.type === 'played');
}

function Box({ step, sides, onEdit }: Omit<TableProps, 'view'> & { step: HandStep }): JSX.Element {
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

function Table({ view, sides, onEdit }: TableProps): JSX.Element {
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
        {handsOf(view).map((step) => (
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
          onResult={(side, result) => request(step.id, { type: 'played', makers: side, result })}
        />
        <Button tone="danger" class="shrink-0" onClick={() => request(step.id, null)}>
          {boardText.remove}
        </Button>
      </Dialog>
      {confirmation}
    </>
  );
}

export function PaperSheet({ view, sides }: TableProps): JSX.Element {
  return (
    <>
      <Table view={view} sides={sides} />
      <p class="text-xs">{t.legend}</p>
    </>
  );
}

export function Sheet(play: EuchrePlayProps): JSX.Element {
  const { view, sides } = play;
  const [editing, setEditing] = useState<number | null>(null);
  const hands = handsOf(view);
  const step = hands.find(({ id, struck }) => id === editing && !struck);
  if (hands.length === 0) return <p class="py-6 text-center text-muted">{t.emptySheet}</p>;
  return (
    <>
      <SheetFrame length={hands.length}>
        <Table view={view} sides={sides} onEdit={setEditing} />
      </SheetFrame>
      <p class="text-muted text-xs">
        <b>{t.sheetHelp}</b> {t.legend}
      </p>
      {step && <EditDialog {...play} step={step} onClose={() => setEditing(null)} />}
    </>
  );
}
