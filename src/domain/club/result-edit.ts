import { dequal } from 'dequal';
import type { MatchView } from '../core/fold.ts';
import type { MatchChange, Outcome, SetupChanges } from '../core/match.ts';
import type { Seconds } from '../core/record.ts';

export interface EnteredResult {
  sides: string[][];
  playedAt: Seconds;
  rated: boolean;
  outcome: Outcome;
}

/** What the form shows of an outcome. The rest follows from it. */
function asEntered({ places, scores, sets }: Outcome): unknown {
  return { places, sets: sets?.length ? sets : [scores] };
}

export function isSameOutcome(a: Outcome, b: Outcome): boolean {
  return dequal(asEntered(a), asEntered(b));
}

/** The events that turn a match into the result as entered. None, if nothing differs. */
export function editsFor(
  { setup, outcome, rated }: MatchView,
  entered: EnteredResult,
): MatchChange[] {
  const amended: SetupChanges = {
    ...(!dequal(entered.sides, setup.sides) && { sides: entered.sides }),
    ...(entered.playedAt !== setup.playedAt && { playedAt: entered.playedAt }),
    ...(entered.rated !== rated && { rated: entered.rated }),
  };
  const edits: MatchChange[] = [];
  if (Object.keys(amended).length > 0) edits.push({ type: 'amended', setup: amended });
  if (!isSameOutcome(entered.outcome, outcome)) {
    // The form does not show the loners, so it must not take them away.
    const { loners } = outcome;
    const isKept = loners?.length === entered.outcome.places.length;
    edits.push({ type: 'recorded', outcome: { ...(isKept && { loners }), ...entered.outcome } });
  }
  return edits;
}
