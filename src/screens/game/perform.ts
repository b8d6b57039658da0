import { withPin } from '../../components/pin-gate.ts';
import { showToast } from '../../components/Toast.tsx';
import { isLateEdit } from '../../domain/club/revisions.ts';
import { type Decision, stopClocks } from '../../domain/core/commands.ts';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import { append, type MatchChange } from '../../domain/core/match.ts';
import { ok, refuse } from '../../domain/core/result.ts';
import { appendToMatch } from '../../domain/records/changes.ts';
import { matchText } from '../../i18n/play.ts';
import { shellText } from '../../i18n/shell.ts';
import { type Haptic, vibrate } from '../../platform/haptics.ts';
import { hasPin } from '../../platform/pin.ts';
import { playSound } from '../../platform/sounds.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { isOn } from '../../store/club/preferences.ts';
import { act } from '../../store/play/play.ts';
import { withTimeTaken } from '../../store/play/stopwatch.ts';
import { rulesFor } from '../../store/rules.ts';
import { appStore } from '../../store/state.ts';
import type { Shown } from '../match/shown.ts';
import { type IsHarmless, withVoidCheck } from '../match/tournament-hooks.ts';

export type Perform = (decide: (view: MatchView) => Decision) => boolean;

function hapticFor({ ui }: Shown, view: MatchView): Haptic {
  const step = view.steps.at(-1);
  const isNew = step?.id === view.match.events.length - 1;
  if (isNew && view.status === 'finished') return 'win';
  return isNew && ui.tags(step).some(({ tone }) => tone === 'danger') ? 'warning' : 'tap';
}

function refusalOf({ ui }: Shown, code: string): string {
  const refusals: Record<string, string> = {
    stale: shellText.staleTap,
    ...matchText.refusals,
    ...ui.refusals,
  };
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

/** The matches whose last tap is waiting for its tournament, or for the answer to a warning. */
const held = new Set<string>();

function lastAction({ history }: MatchView): number | undefined {
  return history.done.at(-1)?.id;
}

/** Acts on the match, and lets the user feel that it worked or read why it did not. */
export function performer(shown: Shown, isHarmless: IsHarmless): Perform {
  const { id } = shown.view;
  const perform = (decide: (view: MatchView) => Decision, marks?: readonly Change[]): boolean => {
    const result = act(id, timed(decide), marks);
    if (result.ok) signal(hapticFor(shown, result.value));
    else showToast(refusalOf(shown, result.code));
    return result.ok;
  };
  return (decide) => {
    if (held.has(id)) return false;
    const view = appStore.getState().matches.get(id) ?? shown.view;
    const needsPin = isLateEdit(view, now()) && hasPin();
    const decision = needsPin || view.setup.fixture ? decide(view) : null;
    if (!decision?.ok) return perform(decide);
    const changes = decision.value;
    const isPlain =
      !touchesResult(view, changes) || isHarmless([appendToMatch(id, changes, now())]);
    if (isPlain && !needsPin) return perform(decide);

    // The tap was meant for the game as it is now, whatever another tab does to it meanwhile.
    const unlessMovedOn = (current: MatchView): Decision =>
      lastAction(current) === lastAction(view) ? decide(current) : refuse('stale');
    held.add(id);
    void withVoidCheck(view, changes, (marks) => {
      const save = (): void => void perform(unlessMovedOn, marks);
      if (needsPin) withPin(save);
      else save();
    })
      // A clock that has run out would ask again at once.
      .then((isAgreed) => isAgreed || putDown(id))
      .finally(() => held.delete(id));
    // As good as done: the dialog that asked closes, and a warning or the PIN takes over.
    return true;
  };
}
