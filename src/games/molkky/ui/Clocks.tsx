import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { useFlag } from '../../../components/use-flag.ts';
import type { Seconds } from '../../../domain/core/record.ts';
import { formatClock } from '../../../i18n/format.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { vibrate } from '../../../platform/haptics.ts';
import { playSound, wakeAudio } from '../../../platform/sounds.ts';
import { usePlayTime } from '../../common/use-play-time.ts';
import { hasClocks } from '../rules/options.ts';
import { inMolkkout } from '../rules/state.ts';
import { setDeadline } from '../rules/turns.ts';
import type { MolkkyPlayProps } from './words.ts';

type MolkkyView = MolkkyPlayProps['view'];

/** How long before its end each clock gives a first warning. */
const WARN_AT = { set: 60, throw: 10 } as const;

export interface ClockReading {
  clock: keyof typeof WARN_AT;
  left: Seconds;
}

export function useClockSoundFlag(): ReturnType<typeof useFlag> {
  return useFlag('clock-sound', true);
}

/** The clocks that are counting down. */
export function useClocks(view: MolkkyView): ClockReading[] {
  const { state, status, clock } = view;
  const running = status === 'playing' && state.phase === 'throwing' && hasClocks(state.options);
  const time = usePlayTime(running ? view : null);
  const readings: ClockReading[] = [];
  if (!running) return readings;
  const { minuteLimit, throwClock } = state.options;
  if (minuteLimit && !inMolkkout(state))
    readings.push({ clock: 'set', left: (setDeadline(state) ?? time) - time });
  if (throwClock) readings.push({ clock: 'throw', left: throwClock - (time - clock.lastMove) });
  return readings;
}

function useWarnings({ clock, left }: ClockReading, enabled: boolean): void {
  const [sound] = useClockSoundFlag();
  const before = useRef(left);
  useEffect(() => {
    const crossed = [0, WARN_AT[clock]].find((mark) => before.current > mark && left <= mark);
    before.current = left;
    if (crossed === undefined || !enabled) return;
    vibrate('warning');
    if (sound) playSound(crossed === 0 ? 'warning' : 'tap');
  }, [left]);
  useEffect(() => {
    if (!enabled || !sound) return;
    addEventListener('click', wakeAudio);
    return () => removeEventListener('click', wakeAudio);
  }, [enabled, sound]);
}

export function Clock({ reading, warns }: { reading: ClockReading; warns: boolean }): JSX.Element {
  const { clock, left } = reading;
  useWarnings(reading, warns);
  const urgent = left <= WARN_AT[clock] ? 'text-danger' : 'text-ink';
  const look = left <= 0 ? 'bg-danger text-surface' : urgent;
  return (
    <span class="flex shrink-0 flex-col items-center leading-none">
      <span aria-hidden="true" class="text-[.75em] text-muted">
        {t.clockLabels[clock]}
      </span>
      <b
        role="timer"
        aria-label={t.clockNames[clock]}
        class={`rounded-md px-1 py-0.5 text-[1.25em] tabular-nums ${look}`}
      >
        {formatClock(Math.max(0, left))}
      </b>
    </span>
  );
}

/** Silent: the phone that scores gives the warnings. */
export function DisplayClocks({ view }: Pick<MolkkyPlayProps, 'view'>): JSX.Element {
  return (
    <>
      {useClocks(view).map((reading) => (
        <Clock key={reading.clock} reading={reading} warns={false} />
      ))}
    </>
  );
}
