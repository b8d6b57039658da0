import { dequal } from 'dequal';
import type { Club } from '../../../club/club.ts';
import { foldMatch, type MatchView } from '../../../core/fold.ts';
import { append, type MatchChange } from '../../../core/match.ts';
import type { RowCorrection } from '../../../records/import-log.ts';
import { editsTo, endEventsOf, FACTS, factKey, factsOf, pickFacts } from './corrections.ts';

/** What puts back the facts of one correction that nobody has changed again. */
function reverse(club: Club, view: MatchView, { before, after }: RowCorrection): MatchChange[] {
  const now = factsOf(view);
  const standing = FACTS.filter(
    (fact) => after[fact] !== undefined && factKey(club, after, fact) === factKey(club, now, fact),
  );
  const logged = after.ending && standing.includes('ending') ? endEventsOf(after.ending) : [];
  const latest = logged.length > 0 ? view.history.done.slice(-logged.length) : [];
  const areLatest = dequal(
    latest.map(({ event: { at: _at, ...forcedEnd } }) => forcedEnd),
    logged,
  );
  if (!areLatest) return editsTo(pickFacts(before, standing));
  // Retracted, so that a game which was played here has its throws' result again.
  const setup = standing.filter((fact) => fact !== 'ending');
  return [
    ...latest.toReversed().map(({ id }): MatchChange => ({ type: 'retracted', target: id })),
    ...editsTo(pickFacts(before, setup)),
  ];
}

/**
 * Takes back a match's corrections, the latest first. One whose import was undone while a later
 * correction covered it goes when that one does.
 */
export function revertCorrections(
  club: Club,
  match: MatchView,
  corrections: readonly RowCorrection[],
): MatchChange[] {
  const changes: MatchChange[] = [];
  for (const correction of corrections) {
    const view = foldMatch(match.rules, append(match.match, changes, 0));
    changes.push(...reverse(club, view, correction));
    if (changes.length === 0) break;
  }
  return changes;
}
