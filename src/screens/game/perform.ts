import { showToast } from '../../components/Toast.tsx';
import type { Decision } from '../../core/commands.ts';
import type { MatchView } from '../../core/fold.ts';
import { matchText } from '../../i18n/match.ts';
import { type Haptic, vibrate } from '../../platform/haptics.ts';
import { act } from '../../store/play.ts';
import type { Shown } from '../match/shown.ts';

export type Perform = (decide: (view: MatchView) => Decision) => boolean;

function hapticFor({ ui }: Shown, view: MatchView): Haptic {
  const step = view.steps.at(-1);
  const isNew = step?.id === view.match.events.length - 1;
  if (isNew && view.status === 'finished') return 'win';
  return isNew && ui.tags(step).some(({ tone }) => tone === 'danger') ? 'warning' : 'tap';
}

/** Acts on the match, and lets the user feel that it worked or read why it did not. */
export function performer(shown: Shown): Perform {
  return (decide) => {
    const result = act(shown.view.id, decide);
    if (result.ok) vibrate(hapticFor(shown, result.value));
    else
      showToast(shown.ui.refusals[result.code] ?? matchText.refusals[result.code] ?? result.code);
    return result.ok;
  };
}
