import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Choice } from '../../components/Choice.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import {
  enter,
  hasRunningClocks,
  type MatchDecision,
  togglePause,
} from '../../domain/core/commands.ts';
import type { MatchView } from '../../domain/core/fold.ts';
import type { Deadline } from '../../domain/core/game.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { ok } from '../../domain/core/result.ts';
import { formatClock } from '../../i18n/format.ts';
import { gameText as t } from '../../i18n/play.ts';
import {
  addToStopwatch,
  closeStopwatch,
  followStopwatch,
  openStopwatch,
  playTime,
  restartStopwatch,
  stopStopwatch,
} from '../../store/play/stopwatch.ts';
import { appStore } from '../../store/state.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { type Perform, putDown } from './perform.ts';

const CHECK_MS = 100;

/** A screen that was off or closed for longer than this was a game put down. */
const LONGEST_AWAY: Seconds = 5 * 60;

function deadlineOf({ rules, state, clock }: MatchView): Deadline | null {
  return rules.deadline?.(state, clock.lastMove) ?? null;
}

function secondsLeft(view: MatchView): Seconds {
  return (deadlineOf(view)?.time ?? Infinity) - playTime(view);
}

function runOut(view: MatchView): MatchDecision {
  const deadline = deadlineOf(view);
  if (!deadline) return ok([]);
  const entered = enter(view, deadline.command);
  return entered.ok && view.clock.paused ? ok([{ type: 'resumed' }, ...entered.value]) : entered;
}

/**
 * Runs a match's clocks for as long as its screen is open, and logs the one that runs out. Time
 * away from the screen is known only from the device clock, so it never ends anything unasked.
 */
export function useGameClock({ view, ui }: MatchDisplay, act: Perform): JSX.Element | null {
  const { id } = view;
  const [sinceLastEvent] = useState(() => openStopwatch(view));
  const [asking, setAsking] = useState(false);
  const perform = useRef(act);
  perform.current = act;

  useLayoutEffect(() => followStopwatch(view), [view]);
  useLayoutEffect(() => {
    const whileRunning = (use: (view: MatchView) => void): void => {
      const current = appStore.getState().matches.get(id);
      if (current && hasRunningClocks(current)) use(current);
    };
    // Nobody can play on a board that is not shown, but throws go on with the phone in a pocket.
    const playedOnScreen = ui.layout.kind === 'board';
    const comeBack = (current: MatchView, away: Seconds): void => {
      if (away < 0 || away > LONGEST_AWAY) putDown(id);
      else if (playedOnScreen || away === 0) return;
      else if (away < secondsLeft(current)) addToStopwatch(current, away);
      else {
        putDown(id);
        setAsking(true);
      }
    };
    const onVisibility = (): void => {
      const current = appStore.getState().matches.get(id);
      if (!current?.rules.hasClocks?.(current.state)) return;
      if (document.hidden) {
        stopStopwatch(current);
        if (playedOnScreen) putDown(id);
      } else {
        const away = restartStopwatch(current);
        whileRunning((running) => comeBack(running, away));
      }
    };
    const check = (current: MatchView): void => {
      if (!document.hidden && secondsLeft(current) <= 0) perform.current(runOut);
    };

    whileRunning((current) => comeBack(current, sinceLastEvent));
    const timer = view.rules.hasClocks?.(view.state)
      ? setInterval(() => whileRunning(check), CHECK_MS)
      : undefined;
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', onVisibility);
      putDown(id);
      closeStopwatch(id);
    };
  }, [id]);

  if (!asking || !view.clock.paused || !deadlineOf(view)) return null;
  const answer = (decide: (view: MatchView) => MatchDecision): void => {
    setAsking(false);
    act(decide);
  };
  return (
    <Dialog title={t.ranOutTitle} onClose={() => setAsking(false)}>
      <p class="text-muted">{t.ranOutHelp}</p>
      <Choice label={t.ranOut} onClick={() => answer(runOut)} />
      <Choice
        label={t.carryOn(formatClock(Math.max(0, secondsLeft(view))))}
        onClick={() => answer(togglePause)}
      />
    </Dialog>
  );
}
