import { showToast } from '../../components/Toast.tsx';
import { type MatchDecision, stopClocks } from '../../domain/core/commands.ts';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import { append, type MatchChange } from '../../domain/core/match.ts';
import { ok, refuse } from '../../domain/core/result.ts';
import { appendToMatch } from '../../domain/records/changes.ts';
import { matchText } from '../../i18n/play.ts';
import { shellText } from '../../i18n/shell.ts';
import { type Haptic, vibrate } from '../../platform/haptics.ts';
import { playSound } from '../../platform/sounds.ts';
import type { Change } from '../../storage/device/changes.ts';
import { now } from '../../store/clock-and-ids.ts';
import { isOn } from '../../store/club/preferences.ts';
import { act } from '../../store/play/play.ts';
import { withTimeTaken } from '../../store/play/stopwatch.ts';
import { rulesFor } from '../../store/rules.ts';
import { appStore } from '../../store/state.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { type IsHarmless, withVoidCheck } from '../match/tournament-hooks.ts';

/** `also` is saved with it, such as a player who is new. */
export type Perform = (
  decide: (view: MatchView) => MatchDecision,
  onSaved?: () => void,
  also?: readonly Change[],
) => void;

function hapticFor({ ui }: MatchDisplay, view: MatchView): Haptic {
  const step = view.steps.at(-1);
  const isNew = step?.id === view.match.events.length - 1;
  if (isNew && view.status === 'finished') return 'win';
  return isNew && ui.tags(step).some(({ tone }) => tone === 'danger') ? 'warning' : 'tap';
}

function refusalOf({ ui }: MatchDisplay, code: string): string {
  const refusals: Record<string, string> = {
    changed: shellText.staleTap,
    ...matchText.refusals,
    ...ui.refusals,
  };
  return refusals[code] ?? code;
}

function signal(haptic: Haptic): void {
  vibrate(haptic);
  if (isOn('sounds')) playSound(haptic);
}

function timed(decide: (view: MatchView) => MatchDecision): (view: MatchView) => MatchDecision {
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

/** Stops the match's clocks, if any is running. */
export function putDown(id: string): void {
  void act(id, timed(stopClocks));
}

/** The matches whose last tap is waiting for its tournament, or for the answer to a warning. */
const held = new Set<string>();

function lastAction({ history }: MatchView): number | undefined {
  return history.done.at(-1)?.id;
}

/** Acts on the match, and lets the user feel that it worked or read why it did not. */
export function performer(shown: MatchDisplay, isHarmless: IsHarmless): Perform {
  const { id } = shown.view;
  return (decide, onSaved, also = []) => {
    const perform = async (how: typeof decide, marks: readonly Change[] = []): Promise<boolean> => {
      const result = await act(id, timed(how), [...also, ...marks], (next) => {
        signal(hapticFor(shown, next));
        onSaved?.();
      });
      if (!result.ok && result.code !== 'cancelled') showToast(refusalOf(shown, result.code));
      return result.ok;
    };
    if (held.has(id)) return;
    const view = appStore.getState().matches.get(id) ?? shown.view;
    const decision = view.setup.fixture && decide(view);
    if (
      !decision?.ok ||
      !touchesResult(view, decision.value) ||
      isHarmless([appendToMatch(id, decision.value, now())])
    ) {
      void perform(decide);
      return;
    }

    // The tap was meant for the game as it is now, whatever another tab does to it meanwhile.
    const unlessMovedOn = (current: MatchView): MatchDecision =>
      lastAction(current) === lastAction(view) ? decide(current) : refuse('changed');
    held.add(id);
    void withVoidCheck(view, decision.value, (marks) => perform(unlessMovedOn, marks))
      // A clock that has run out would ask again at once.
      .then((isSaved) => isSaved || putDown(id))
      .finally(() => held.delete(id));
  };
}
