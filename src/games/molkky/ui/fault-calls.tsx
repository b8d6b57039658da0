import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { FIELD } from '../../../components/Page.tsx';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import type { BoardProps, Side } from '../../game-ui.ts';
import type { MolkkyCommand } from '../rules/entries.ts';
import { forecast } from '../rules/forecast.ts';
import { allSides, type MolkkyState, nextSideAfter, sideAt, sidesPlaying } from '../rules/state.ts';
import { nameOf } from './names.ts';
import type { SendCommand } from './send-command.ts';
import { describeCall } from './words.ts';
import '../../../components/select.css';

/** With more candidates than this, a list of names replaces a button for each. */
const BUTTONS_AT_MOST = 3;

export interface CallProps extends BoardProps<MolkkyState> {
  due: number;
  onCall: SendCommand;
}

export function Call({
  state,
  sides,
  onCall,
  command,
  detail,
}: CallProps & { command: MolkkyCommand; detail?: string }): JSX.Element | null {
  const move = forecast(state, command);
  return (
    move && (
      <Choice label={describeCall(move, sides)} detail={detail} onClick={() => onCall(command)} />
    )
  );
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

/** The side that the user has picked, for as long as it is one of the candidates. */
function usePick(candidates: readonly number[], atFirst: number): [number, (side: number) => void] {
  const [picked, setPicked] = useState(atFirst);
  return [candidates.includes(picked) ? picked : atFirst, setPicked];
}

export function OutOfTurn(props: CallProps): JSX.Element {
  const { state, sides, due } = props;
  const candidates = sidesPlaying(state).filter((side) => side !== due);
  const [offender, pick] = usePick(candidates, nextSideAfter(state, due));
  const few = candidates.length <= BUTTONS_AT_MOST;
  const offenders = few ? candidates : [offender];
  return (
    <>
      <SidePicker
        heading={t.outOfTurn}
        label={t.whoThrew}
        sides={sides}
        candidates={few ? [] : candidates}
        value={offender}
        onPick={pick}
      />
      {state.options.competition &&
        offenders.map((side) => (
          <Call
            key={side}
            {...props}
            command={{ type: 'wrongSide', side }}
            detail={t.wrongSideHelp}
          />
        ))}
      {offenders.map((side) => (
        <Call key={side} {...props} command={{ type: 'outOfTurn', side }} detail={t.voidThrow} />
      ))}
    </>
  );
}

export function Penalty(props: CallProps): JSX.Element {
  const { state, sides, due } = props;
  const candidates = sidesPlaying(state);
  const [side, pick] = usePick(candidates, due);
  const [reason, setReason] = useState('');
  const { fallback } = state.options;
  const penalty = { type: 'penalise', side, reason } as const;
  return (
    <>
      <SidePicker
        heading={t.penalty}
        label={t.whoIsPenalised}
        sides={sides}
        candidates={candidates}
        value={side}
        onPick={pick}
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

export function Forfeit({
  state,
  sides,
  onForfeit,
}: BoardProps<MolkkyState> & { onForfeit: (side: number) => void }): JSX.Element {
  const pair = sides.length === 2;
  const candidates = pair ? allSides(state) : sidesPlaying(state);
  const [picked, pick] = usePick(candidates, state.turn ?? 0);
  return (
    <>
      <SidePicker
        heading={t.forfeit}
        label={t.whoForfeits}
        sides={sides}
        candidates={pair ? [] : candidates}
        value={picked}
        onPick={pick}
      />
      {(pair ? candidates : [picked]).map((side) => (
        <Choice
          key={side}
          label={t.forfeits(nameOf(sides, side))}
          detail={pair ? t.forfeitHelp(nameOf(sides, 1 - side)) : t.retireHelp}
          onClick={() => onForfeit(side)}
        />
      ))}
    </>
  );
}
