import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { molkkyText, molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { matchText, punctuation } from '../../../i18n/play.ts';
import { SheetBox } from '../../common/SheetBox.tsx';
import { SideName } from '../../common/SideName.tsx';
import type { Side } from '../../game-ui.ts';
import { type SideEntry, takesTurn } from '../rules/entries.ts';
import { hasCredits, hasSets, setCount } from '../rules/options.ts';
import type { SheetMark, SheetSet } from '../rules/rounds.ts';
import { type MolkkyState, type MolkkyStep, sideAt } from '../rules/state.ts';
import { tags } from '../rules/tags.ts';
import { isTeam, nameOf, whoOf } from './names.ts';
import { describe, describeCall } from './words.ts';
import '../../common/sheet.css';

function markOf(entry: SideEntry): string {
  if (entry.type !== 'thrown') return t.marks[entry.type];
  return entry.points === 0 ? t.marks.miss : String(entry.points);
}

function inWords(step: MolkkyStep, sides: readonly Side[]): string {
  if (step.struck) return punctuation.noted(describe(step, sides), matchText.struck);
  const call = describeCall(step, sides);
  return step.corrected ? punctuation.noted(call, matchText.corrected) : call;
}

interface BoxProps {
  mark: SheetMark;
  side: number;
  round: number;
  sides: readonly Side[];
  onEdit?: (id: number) => void;
}

function drawBox({
  mark: { step, lost },
  side,
  round,
  sides,
  onEdit,
}: BoxProps): JSX.Element | null {
  const { entry } = step;
  const total = !step.struck && <b>{sideAt(step.after, side).score}</b>;
  if (lost) {
    const label = t.cell(round, molkkyText.losesThrow(nameOf(sides, side)));
    return (
      <SheetBox label={label} tags={['miss']}>
        <span>{t.marks.lost}</span>
        {total}
      </SheetBox>
    );
  }
  if (!('side' in entry)) return null;

  const label = t.cell(round, inWords(step, sides));
  return (
    <SheetBox
      label={label}
      tags={step.struck ? ['struck'] : tags(step)}
      onEdit={onEdit && !step.struck ? () => onEdit(step.id) : undefined}
    >
      {isTeam(sides, side) && takesTurn(entry) && <small>{whoOf(entry, sides)}</small>}
      <span>
        {markOf(entry)}
        {step.corrected && '*'}
      </span>
      {total}
    </SheetBox>
  );
}

/** A throw leaves the steps before it as they were, so their boxes need not be drawn again. */
function Box(props: BoxProps): JSX.Element | null {
  const { mark, side, round, sides, onEdit } = props;
  return useMemo(() => drawBox(props), [mark.step, mark.lost, side, round, sides, onEdit]);
}

interface SheetTableProps extends Pick<BoxProps, 'sides' | 'onEdit'> {
  state: MolkkyState;
  sheet: SheetSet;
  /** The sides to show, where not all of them fit. */
  columns?: readonly number[];
}

function captionOf({ options }: MolkkyState, set: number): string | null {
  if (set === setCount(options)) return molkkyText.molkkout;
  return hasSets(options) ? molkkyText.set(set + 1) : null;
}

/** One set of the score sheet. */
export function SheetTable({
  state,
  sheet,
  sides,
  onEdit,
  columns = sheet.order,
}: SheetTableProps): JSX.Element {
  const caption = captionOf(state, sheet.set);
  const result = hasCredits(state.options) ? state.results[sheet.set] : undefined;
  const calls = sheet.notes.filter(
    ({ entry }) => entry.type !== 'setStarted' && entry.type !== 'reordered',
  );
  return (
    <table class="sheet">
      {caption && <caption>{caption}</caption>}
      <thead>
        <tr>
          <th scope="col">
            <span class="sr-only">{t.roundColumn}</span>
          </th>
          {columns.map((side) => (
            <th key={side} scope="col">
              <SideName side={sides[side]} />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sheet.rounds.map((boxes, index) => (
          <tr key={sheet.firstRound + index}>
            <th scope="row">{sheet.firstRound + index}</th>
            {columns.map((side) => (
              <td key={side}>
                {boxes[side]?.map((mark, place) => (
                  <Box
                    key={place}
                    mark={mark}
                    side={side}
                    round={sheet.firstRound + index}
                    sides={sides}
                    onEdit={onEdit}
                  />
                ))}
              </td>
            ))}
          </tr>
        ))}
        {calls.map((step) => (
          <tr key={`call ${step.id}`}>
            <td colSpan={columns.length + 1} class="sheet-call">
              {onEdit && !step.struck && !('lasting' in step.entry) ? (
                <button type="button" onClick={() => onEdit(step.id)}>
                  {inWords(step, sides)}
                </button>
              ) : (
                inWords(step, sides)
              )}
            </td>
          </tr>
        ))}
      </tbody>
      {result && (
        <tfoot>
          <tr>
            <th scope="row">
              <span aria-hidden="true">=</span>
              <span class="sr-only">{t.credited}</span>
            </th>
            {columns.map((side) => (
              <td key={side}>{result.scores[side]}</td>
            ))}
          </tr>
        </tfoot>
      )}
    </table>
  );
}
