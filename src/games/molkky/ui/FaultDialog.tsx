import type { JSX } from 'preact';
import { Choice } from '../../../components/Choice.tsx';
import { Dialog } from '../../../components/Dialog.tsx';
import { isLateEdit } from '../../../domain/club/revisions.ts';
import { forfeit } from '../../../domain/core/commands.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { useCorrection } from '../../common/use-correction.tsx';
import { asFault } from '../rules/amend.ts';
import { type TurnEntry, takesTurn } from '../rules/entries.ts';
import { moveOf } from '../rules/forecast.ts';
import { inMolkkout, type MolkkyStep } from '../rules/state.ts';
import { correctionWords } from './correction-words.ts';
import { Call, type CallProps, Forfeit, OutOfTurn, Penalty } from './fault-calls.tsx';
import { isTeam, whoOf } from './names.ts';
import { commandSender } from './send-command.ts';
import { describeCall, type MolkkyPlayProps, scoreChange } from './words.ts';

/** The last throw, if it can still be called a fault. */
export function lateCallTarget({
  steps,
  state,
}: MolkkyPlayProps['view']): (MolkkyStep & { entry: TurnEntry }) | null {
  const last = steps.findLast(({ entry, struck }) => !struck && takesTurn(entry));
  const callable = last?.entry.type === 'thrown' && last.entry.set === state.set;
  return callable && takesTurn(last.entry) ? { ...last, entry: last.entry } : null;
}

function RefereeCalls(call: CallProps): JSX.Element {
  return (
    <>
      {isTeam(call.sides, call.due) && (
        <Call {...call} command={{ type: 'wrongMate' }} detail={t.wrongMateHelp} />
      )}
      <Call {...call} command={{ type: 'timeFault' }} detail={t.timeFaultHelp} />
    </>
  );
}

export function FaultDialog({
  onClose,
  ...play
}: MolkkyPlayProps & { onClose: () => void }): JSX.Element {
  const { view, sides, act } = play;
  const { state } = view;
  const { competition } = state.options;
  // A fault called on the winning throw is meant to take the win, unless that was long ago.
  const isOld = isLateEdit(view, now());
  const { request, confirmation } = useCorrection(play, correctionWords, onClose, isOld);
  const onCall = commandSender(play, onClose);
  const call = state.turn === null ? null : { state, sides, due: state.turn, onCall };
  const late = lateCallTarget(view);

  const lateCall = (type: keyof typeof t.lateCalls): JSX.Element | null => {
    const move = late && moveOf(late.before, asFault(late.entry, type));
    return (
      move && (
        <Choice
          label={t.lateCall(t.lateCalls[type], whoOf(late.entry, sides), scoreChange(move))}
          detail={t.replaces(describeCall(late, sides))}
          onClick={() => request(late.id, move.entry)}
        />
      )
    );
  };
  // Among three or more, the others play on.
  const onForfeit = (side: number): void => {
    if (sides.length > 2) onCall({ type: 'retire', side });
    else act((current) => forfeit(current, [side]), onClose);
  };

  return (
    <>
      <Dialog title={t.fault} onClose={onClose}>
        <div class="grid grid-cols-1 gap-1.5">
          {call && <Call {...call} command={{ type: 'footFault' }} detail={t.countsAsMiss} />}
          {call && competition && <RefereeCalls {...call} />}
          {lateCall('footFaulted')}
          {competition && late && isTeam(sides, late.entry.side) && lateCall('wrongMateThrew')}
          {call && !inMolkkout(state) && (
            <>
              <OutOfTurn {...call} />
              <Penalty {...call} />
            </>
          )}
          {competition && view.status === 'playing' && (call || sides.length === 2) && (
            <Forfeit state={state} sides={sides} onForfeit={onForfeit} />
          )}
        </div>
      </Dialog>
      {confirmation}
    </>
  );
}
