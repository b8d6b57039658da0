import { isLateEdit } from '../../club/revisions.ts';
import { withPin } from '../../components/pin-gate.ts';
import { showToast } from '../../components/Toast.tsx';
import { type Decision, stopClocks } from '../../core/commands.ts';
import { foldWith, type MatchView } from '../../core/fold.ts';
import { append, type MatchChange } from '../../core/match.ts';
import { ok } from '../../core/result.ts';
import { matchText } from '../../i18n/match.ts';
import { type Haptic, vibrate } from '../../platform/haptics.ts';
import { hasPin } from '../../platform/pin.ts';
import { playSound } from '../../platform/sounds.ts';
import type { Change } from '../../records/changes.ts';
import { isOn } from '../../store/club-preferences.ts';
import { act } from '../../store/play.ts';
import { rulesFor } from '../../store/rules.ts';
import { now } from '../../store/sources.ts';
import { withTimeTaken } from '../../store/stopwatch.ts';
import type { Shown } from '../match/shown.ts';
import { withVoidCheck } from '../match/tournament-hooks.ts';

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

/** Whether these changes give the match a result, or alter the one that it has. */
function touchesResult(view: MatchView, changes: readonly MatchChange[]): boolean {
  if (view.status !== 'playing') return true;
  return foldWith(rulesFor, append(view.match, changes, now()), view).status !== 'playing';
}

/** Stops the match's clocks. Gives false if none was running. */
export function putDown(id: string): boolean {
  return act(id, timed(stopClocks)).ok;
}

/** Acts on the match, and lets the user feel that it worked or read why it did not. */
export function performer(shown: Shown): Perform {
  const perform = (decide: (view: MatchView) => Decision, marks?: readonly Change[]): boolean => {
    const result = act(shown.view.id, timed(decide), marks);
    if (result.ok) signal(hapticFor(shown, result.value));
    else showToast(refusalOf(shown, result.code));
    return result.ok;
  };
  return (decide) => {
    const { view } = shown;
    const needsPin = isLateEdit(view, now()) && hasPin();
    const decision = needsPin || view.setup.fixture ? decide(view) : null;
    if (!decision?.ok || !(needsPin || touchesResult(view, decision.value))) return perform(decide);
    // As good as done: the dialog that asked closes, and a warning or the PIN takes over.
    withVoidCheck(view, decision.value, (marks) =>
      needsPin ? withPin(() => perform(decide, marks)) : perform(decide, marks),
    );
    return true;
  };
}
