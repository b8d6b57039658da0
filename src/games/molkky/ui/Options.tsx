import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Choice } from '../../../components/Choice.tsx';
import { SelectRow } from '../../../components/SelectRow.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { winsText } from '../../common/wins-text.ts';
import type { BoardProps, Side } from '../../game-ui.ts';
import { forecast } from '../rules/forecast.ts';
import { hasClocks } from '../rules/options.ts';
import { type MolkkyState, sideAt, sidesPlaying } from '../rules/state.ts';
import { useClockSoundFlag } from './Clocks.tsx';
import { useCoachFlag } from './Coach.tsx';
import { playerAt, throwerName } from './names.ts';
import { commandSender, type SendCommand } from './send-command.ts';
import type { MolkkyPlayProps } from './words.ts';

type BendProps = BoardProps<MolkkyState> & { onCall: SendCommand };

function Retire({ state, sides, onCall }: BendProps): JSX.Element {
  const players = sidesPlaying(state).flatMap((side) => {
    const { lineup, retired } = sideAt(state, side);
    return lineup
      .filter((player) => !retired.includes(player))
      .map((player) => ({
        side,
        player,
        value: `${side} ${player}`,
        label: playerAt(sides, side, player),
      }));
  });
  const [picked, setPicked] = useState('');
  const leaver = players.find(({ value }) => value === picked);
  return (
    <>
      <SelectRow
        label={t.retireWho}
        items={[{ value: '', label: t.nobody }, ...players]}
        value={leaver?.value ?? ''}
        onPick={setPicked}
      />
      {leaver && (
        <Choice
          label={t.retire(leaver.label)}
          detail={t.retireHelp}
          onClick={() => onCall({ type: 'retire', side: leaver.side, player: leaver.player })}
        />
      )}
    </>
  );
}

function resultOfStopping(state: MolkkyState, sides: readonly Side[]): string {
  const winner = forecast(state, { type: 'stop' })?.after.winner ?? null;
  return winsText(sides[winner ?? -1]);
}

function Bends(props: BendProps): JSX.Element {
  const { state, sides, onCall } = props;
  const { competition, match, minuteLimit } = state.options;
  const timed = competition || match || minuteLimit;
  return (
    <div class="grid grid-cols-1 gap-1.5">
      {timed && forecast(state, { type: 'callTime' }) && (
        <Choice
          label={t.callTime}
          detail={t.callTimeHelp}
          onClick={() => onCall({ type: 'callTime' })}
        />
      )}
      <h3 class="font-bold text-muted">{t.bend}</h3>
      {state.turn !== null && (
        <Choice
          label={t.skip(throwerName(state, sides, state.turn))}
          detail={t.skipHelp}
          onClick={() => onCall({ type: 'skip' })}
        />
      )}
      <Choice
        label={t.stop}
        detail={resultOfStopping(state, sides)}
        onClick={() => onCall({ type: 'stop' })}
      />
      {state.turn !== null && <Retire {...props} />}
    </div>
  );
}

export function Options({
  onDone,
  ...play
}: MolkkyPlayProps & { onDone(): void }): JSX.Element | null {
  const { view, sides } = play;
  const { state } = view;
  const [coach, setCoach] = useCoachFlag(state.options);
  const [sound, setSound] = useClockSoundFlag();
  if (view.status !== 'playing') return null;
  return (
    <>
      <Bends state={state} sides={sides} onCall={commandSender(play, onDone)} />
      <Switch label={t.coach} help={t.coachHelp} checked={coach} onChange={setCoach} />
      {hasClocks(state.options) && (
        <Switch label={t.clockSound} help={t.clockSoundHelp} checked={sound} onChange={setSound} />
      )}
    </>
  );
}
