import { isLateEdit } from '../../club/revisions.ts';
import { withPin } from '../../components/pin-gate.ts';
import { showToast } from '../../components/Toast.tsx';
import { type Decision, stopClocks } from '../../core/commands.ts';
import type { MatchView } from '../../core/fold.ts';
import { ok } from '../../core/result.ts';
import { matchText } from '../../i18n/match.ts';
import { type Haptic, vibrate } from '../../platform/haptics.ts';
import { hasPin } from '../../platform/pin.ts';
import { playSound } from '../../platform/sounds.ts';
import { isOn } from '../../store/club-preferences.ts';
import { act } from '../../store/play.ts';
import { now } from '../../store/sources.ts';
import { withTimeTaken } from '../../store/stopwatch.ts';
import type { Shown } from '../match/shown.ts';
import { reportEnding, withVoidCheck } from '../match/tournament-hooks.ts';

export type Perform = (decide: (view: MatchView) => Decision) => boolean;

function hapticFor({ ui }: Shown, view: MatchView): Haptic {
  const step = view.steps.at(-1);
  const isNew = step?.id === view.match.events.length - 1;
  if (isNew && view.status === 'finished') return 'win';
  return isNew && ui.tags(step).some(({ tone }) => tone === 'danger') ? 'warning' : 'tap';
}

function refusalOf({ ui }: Shown, code: string): string {
  const refusals: Record<string, string> = { ...matchText.refusals, ...ui.refusals };
  return refusals[code] ?? code;
}

function signal(haptic: Haptic): void {
  vibrate(haptic);
  if (isOn('sounds')) playSound(haptic);
}

function timed(decide: (view: MatchView) => Decision): (view: MatchView) => Decision {
  return (view) => {
    const decision = decide(view);
    return decision.ok ? ok(withTimeTaken(view, decision.value)) : decision;
  };
}

/** Stops the match's clocks. Gives false if none was running. */
export function putDown(id: string): boolean {
  return act(id, timed(stopClocks)).ok;
}

/** Acts on the match, and lets the user feel that it worked or read why it did not. */
export function performer(shown: Shown): Perform {
  const perform: Perform = (decide) => {
    const result = act(shown.view.id, timed(decide));
    if (result.ok) {
      signal(hapticFor(shown, result.value));
      reportEnding(shown.view, result.value);
    } else {
      showToast(refusalOf(shown, result.code));
    }
    return result.ok;
  };
  return (decide) => {
    const { view } = shown;
    const needsPin = isLateEdit(view, now()) && hasPin();
    const mayVoid = view.setup.fixture && view.status !== 'playing';
    const decision = needsPin || mayVoid ? decide(view) : null;
    if (!decision?.ok) return perform(decide);
    // As good as done: the dialog that asked closes, and a warning or the PIN takes over.
    withVoidCheck(view, decision.value, () =>
      needsPin ? withPin(() => perform(decide)) : perform(decide),
    );
    return true;
  };
}
