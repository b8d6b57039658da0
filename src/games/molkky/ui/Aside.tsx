import type { JSX } from 'preact';
import { AfterPaint } from '../../../components/AfterPaint.tsx';
import { Avatar } from '../../../components/Avatar.tsx';
import { formatList } from '../../../i18n/format.ts';
import { molkkyPlayText as t } from '../../../i18n/molkky.ts';
import { matchText } from '../../../i18n/play.ts';
import { PauseButton } from '../../common/PauseButton.tsx';
import type { BoardProps } from '../../game-ui.ts';
import { hasClocks } from '../rules/options.ts';
import { MOLKKOUT_LINE } from '../rules/pins.ts';
import { inMolkkout, type MolkkyState } from '../rules/state.ts';
import { isLastRound } from '../rules/turns.ts';
import { Clock, useClocks } from './Clocks.tsx';
import { Coach, useCoachFlag } from './Coach.tsx';
import { formatName } from './format-name.ts';
import { nameOf } from './names.ts';
import { progress } from './summary.ts';
import type { MolkkyPlayProps } from './words.ts';

const THROWS_SHOWN = 8;

function ThrowsToCome({ state, sides }: BoardProps<MolkkyState>): JSX.Element {
  const coming = state.schedule.slice(0, THROWS_SHOWN).map(({ side }) => side);
  return (
    <div
      role="img"
      aria-label={t.throwsToCome(formatList(coming.map((side) => nameOf(sides, side))))}
      class="flex items-center gap-0.5 overflow-hidden px-1"
    >
      <span class="pr-1 text-muted text-sm">{t.order}</span>
      {coming.map((side, index) => {
        const person = sides[side];
        return person && <Avatar key={index} person={person} class="size-7 text-xs" />;
      })}
    </div>
  );
}

/** What a family game has none of: the set, the clocks, Mölkkout's order and the coach. */
export function Aside({ view, sides, act }: MolkkyPlayProps): JSX.Element | null {
  const { state } = view;
  const { options } = state;
  const [coach] = useCoachFlag(options);
  const readings = useClocks(view);
  if (view.status !== 'playing') return null;

  const throwing = state.phase === 'throwing';
  const shootOut = inMolkkout(state);
  const lastRound = throwing && !shootOut && isLastRound(state);
  const paused = view.clock.paused && readings.length > 0;
  const hasStrip =
    options.match || options.roundLimit || hasClocks(options) || lastRound || shootOut;
  const detail = shootOut ? t.pinLine(MOLKKOUT_LINE) : formatName(options);
  const notice = [paused && matchText.paused, lastRound && t.lastRound].filter(Boolean).join(' · ');
  return (
    <div class="game-aside">
      {hasStrip && (
        <div class="flex min-h-11 flex-wrap items-center justify-end gap-x-2 pl-1">
          <p class="min-w-0 flex-[5rem] text-sm leading-tight">
            <b class="block">{progress(state)}</b>{' '}
            <span aria-live="polite" class={notice ? 'font-bold text-danger' : 'text-muted'}>
              {notice || detail}
            </span>
          </p>
          {readings.map((reading) => (
            <Clock key={reading.clock} reading={reading} warns />
          ))}
          {readings.length > 0 && <PauseButton paused={paused} act={act} />}
        </div>
      )}
      {shootOut && <ThrowsToCome state={state} sides={sides} />}
      {coach && throwing && !shootOut && (
        <AfterPaint>
          <Coach state={state} sides={sides} lastRound={lastRound} />
        </AfterPaint>
      )}
    </div>
  );
}
