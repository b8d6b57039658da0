import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { enter } from '../../../core/commands.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky-play.ts';
import type { Side } from '../../game-ui.ts';
import { asFootFault } from '../rules/amend.ts';
import { type MolkkyCommand, type TurnEntry, takesTurn } from '../rules/entries.ts';
import { forecast, moveOf } from '../rules/forecast.ts';
import { isIn, type MolkkyState, type MolkkyStep, sideAt, sidesIn } from '../rules/state.ts';
import { useCorrection } from './use-correction.tsx';
import { describe, type MolkkyPlayProps, nameOf, scoreChange } from './words.ts';

/** With more candidates than this, a list of names replaces a button for each. */
const BUTTONS_AT_MOST = 3;

/** The last throw, if it can still be called a foot fault. */
export function lateCallTarget({
  steps,
}: MolkkyPlayProps['view']): (MolkkyStep & { entry: TurnEntry }) | null {
  const last = steps.findLast(({ entry, struck }) => !struck && takesTurn(entry));
  return last?.entry.type === 'thrown' ? { ...last, entry: last.entry } : null;
}

interface CallProps {
  state: MolkkyState;
  sides: readonly Side[];
  due: number;
  onCall: (command: MolkkyCommand) => void;
}

function Call({
  state,
  sides,
  due,
  onCall,
  command,
  detail,
}: CallProps & { command: MolkkyCommand; detail?: string }): JSX.Element {
  const label = describe(forecast(state, due, command), sides);
  return <Choice label={label} detail={detail} onClick={() => onCall(command)} />;
}

interface PickerProps {
  heading: string;
  label: string;
  sides: readonly Side[];
  /** Empty when there is nothing to pick. */
  candidates: readonly number[];
  value: number;
  onPick: (side: number) => void;
}

function SidePicker({
  heading,
  label,
  sides,
  candidates,
  value,
  onPick,
}: PickerProps): JSX.Element {
  return (
    <div class="mt-1 flex items-center justify-between gap-3">
      <h3 class="shrink-0 font-bold text-muted">{heading}</h3>
      {candidates.length > 0 && (
        <select
          aria-label={label}
          value={value}
          onChange={({ currentTarget }) => onPick(Number(currentTarget.value))}
          class={`${FIELD} max-w-48`}
        >
          {candidates.map((side) => (
            <option key={side} value={side}>
              {nameOf(sides, side)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

function OutOfTurn(props: CallProps): JSX.Element {
  const { state, sides, due } = props;
  const candidates = sidesIn(state).filter((side) => side !== due);
  const [picked, setPicked] = useState<number | null>(null);
  const offender =
    candidates.find((side) => side === picked) ??
    candidates.find((side) => side > due) ??
    candidates[0] ??
    due;
  const few = candidates.length <= BUTTONS_AT_MOST;
  return (
    <>
      <SidePicker
        heading={t.outOfTurn}
        label={t.whoThrew}
        sides={sides}
        candidates={few ? [] : candidates}
        value={offender}
        onPick={setPicked}
      />
      {(few ? candidates : [offender]).map((side) => (
        <Call key={side} {...props} command={{ type: 'outOfTurn', side }} detail={t.voidThrow} />
      ))}
    </>
  );
}

function Penalty(props: CallProps): JSX.Element {
  const { state, sides, due } = props;
  const [picked, setPicked] = useState(due);
  const [reason, setReason] = useState('');
  const side = isIn(state, picked) ? picked : due;
  const { fallback } = state.options;
  const penalty = { type: 'penalise', side, reason } as const;
  return (
    <>
      <SidePicker
        heading={t.penalty}
        label={t.whoIsPenalised}
        sides={sides}
        candidates={sidesIn(state)}
        value={side}
        onPick={setPicked}
      />
      <input
        type="text"
        aria-label={t.reason}
        placeholder={t.reason}
        value={reason}
        onInput={({ currentTarget }) => setReason(currentTarget.value)}
        class={`${FIELD} shrink-0`}
      />
      <Call {...props} command={{ ...penalty, keepScore: false }} detail={t.setTo(fallback)} />
      {sideAt(state, side).score < fallback && (
        <Call {...props} command={{ ...penalty, keepScore: true }} detail={t.keepScore} />
      )}
    </>
  );
}

export function FaultDialog({
  onClose,
  ...play
}: MolkkyPlayProps & { onClose: () => void }): JSX.Element {
  const { view, sides, act } = play;
  const { request, confirmation } = useCorrection(play, onClose);
  const late = lateCallTarget(view);
  const onCall = (command: MolkkyCommand): void => {
    if (act((current) => enter(current, command))) onClose();
  };
  const { state } = view;
  const call = state.turn === null ? null : { state, sides, due: state.turn, onCall };

  return (
    <>
      <Dialog title={t.fault} onClose={onClose}>
        <div class="grid gap-1.5">
          {call && <Call {...call} command={{ type: 'footFault' }} detail={t.countsAsMiss} />}
          {late && (
            <Choice
              label={t.lateFootFault(
                nameOf(sides, late.entry.side),
                scoreChange(moveOf(late.before, asFootFault(late.entry))),
              )}
              detail={t.replaces(describe(late, sides))}
              onClick={() => request(late.id, asFootFault(late.entry))}
            />
          )}
          {call && <OutOfTurn {...call} />}
          {call && <Penalty {...call} />}
        </div>
      </Dialog>
      {confirmation}
    </>
  );
}
