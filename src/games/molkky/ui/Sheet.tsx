import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { matchText } from '../../../i18n/match.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky-play.ts';
import type { Side } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { sheetRounds } from '../rules/rounds.ts';
import type { MolkkyStep } from '../rules/state.ts';
import { tags } from '../rules/tags.ts';
import { EditDialog } from './EditDialog.tsx';
import { describe, type MolkkyPlayProps, totalAfter } from './words.ts';
import './sheet.css';

function markOf(entry: MolkkyEntry): string {
  if (entry.type !== 'thrown') return t.marks[entry.type];
  return entry.points === 0 ? t.marks.miss : String(entry.points);
}

interface BoxProps {
  step: MolkkyStep;
  round: number;
  sides: readonly Side[];
  onEdit?: (id: number) => void;
}

function Box({ step, round, sides, onEdit }: BoxProps): JSX.Element {
  const note = step.struck ? matchText.struck : step.corrected && matchText.corrected;
  const label = t.cell(round, describe(step, sides)) + (note ? ` (${note})` : '');
  const look = { class: 'sheet-box', 'data-tags': step.struck ? 'struck' : tags(step).join(' ') };
  const content = (
    <>
      <span>
        {markOf(step.entry)}
        {step.corrected && '*'}
      </span>
      {!step.struck && <b>{totalAfter(step)}</b>}
    </>
  );
  return onEdit && !step.struck ? (
    <button type="button" aria-label={label} onClick={() => onEdit(step.id)} {...look}>
      {content}
    </button>
  ) : (
    <span role="img" aria-label={label} {...look}>
      {content}
    </span>
  );
}

type TableProps = Pick<MolkkyPlayProps, 'view' | 'sides'> &
  Pick<BoxProps, 'onEdit'> & {
    /** The sides to show, where not all of them fit. */
    from?: number;
    to?: number;
  };

function SheetTable({ view, sides, onEdit, from = 0, to }: TableProps): JSX.Element {
  return (
    <table class="sheet">
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t.roundColumn}</span>
          </th>
          {sides.slice(from, to).map(({ name }, side) => (
            <th key={side} scope="col">
              <bdi>{name}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheetRounds(view.steps, sides.length).map((boxes, index) => (
          <tr key={index}>
            <th scope="row">{index + 1}</th>
            {boxes.slice(from, to).map((steps, side) => (
              <td key={side}>
                {steps.map((step) => (
                  <Box key={step.id} step={step} round={index + 1} sides={sides} onEdit={onEdit} />
                ))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** As many columns as fit across A4. */
const SIDES_A_PAGE = 8;

export function PaperSheet({ view, sides }: Pick<MolkkyPlayProps, 'view' | 'sides'>): JSX.Element {
  const starts = sides.map((_, side) => side).filter((side) => side % SIDES_A_PAGE === 0);
  return (
    <>
      {starts.map((from) => (
        <SheetTable key={from} view={view} sides={sides} from={from} to={from + SIDES_A_PAGE} />
      ))}
      <p class="text-xs">{t.legend.join(' · ')}</p>
    </>
  );
}

export function Sheet(play: MolkkyPlayProps): JSX.Element {
  const { view, sides } = play;
  const [editing, setEditing] = useState<number | null>(null);
  const step = view.steps.find(({ id, struck }) => id === editing && !struck);
  const scroller = useRef<HTMLDivElement>(null);

  // After a frame: in a dialog that is not open yet there is nothing to scroll.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() =>
      scroller.current?.scrollTo({ top: scroller.current.scrollHeight }),
    );
    return () => cancelAnimationFrame(frame);
  }, [view.steps.length]);

  if (view.steps.length === 0) return <p class="py-6 text-center text-muted">{t.emptySheet}</p>;
  return (
    <>
      <div ref={scroller} class="relative min-h-0 overflow-auto rounded-2xl bg-surface">
        <SheetTable view={view} sides={sides} onEdit={setEditing} />
      </div>
      <p class="flex flex-wrap gap-x-3 text-muted text-xs">
        <b>{t.sheetHelp}</b>
        {t.legend.map((mark) => (
          <span key={mark}>{mark}</span>
        ))}
      </p>
      {step && <EditDialog {...play} step={step} onClose={() => setEditing(null)} />}
    </>
  );
}
