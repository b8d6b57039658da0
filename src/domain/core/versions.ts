import { foldWith, type MatchView } from './fold.ts';
import type { RulesLookup } from './game.ts';
import { enteredContent } from './log-content.ts';
import { logsOf, type Match, type MatchEvent, type MatchLog, withLogs } from './match.ts';
import type { Seconds } from './record.ts';

/** What the user last said of one version of a match. */
export function choiceOf(log: MatchLog): 'chosen' | 'rejected' | undefined {
  const last = log.findLastIndex(({ type }) => type === 'chosen' || type === 'rejected');
  if (last < 0) return undefined;
  if (log[last]?.type === 'chosen') return 'chosen';
  // Nobody has rejected what was played since.
  return log.slice(last).some(({ type }) => type === 'entered') ? undefined : 'rejected';
}

/** The version that counts comes first. */
function foldVersions(match: Match, rulesFor: RulesLookup): MatchView[] {
  return logsOf(match).map((events) => foldWith(rulesFor, { id: match.id, events }));
}

/** The entries that count, each as what was entered. */
function playedEntries({ steps }: MatchView): string[] {
  return steps.flatMap(({ entry, struck }) => (struck ? [] : enteredContent(entry)));
}

/** Who played, and how it ended. A result that was typed in says no more than this. */
export function resultKey({ setup, status, outcome, forfeited }: MatchView): string {
  const scores = forfeited ? null : outcome.scores;
  return enteredContent([setup.game, setup.sides, status, outcome.places, scores]);
}

function isSameGame(a: MatchView, b: MatchView): boolean {
  const terms = ({ match, setup, rated, isVoid }: MatchView): string => {
    const redated = match.events.some((event) => event.type === 'amended' && event.setup.playedAt);
    return enteredContent([rated, isVoid, setup.fixture, redated && setup.playedAt]);
  };
  const [first, second] = [playedEntries(a).join(), playedEntries(b).join()];
  const isPlayedAlike = first === second || first === '' || second === '';
  return isPlayedAlike && resultKey(a) === resultKey(b) && terms(a) === terms(b);
}

/** A copy of an unfinished game that is only behind it is no choice to make. */
function isBehind(view: MatchView, counting: MatchView): boolean {
  const ahead = playedEntries(counting);
  return playedEntries(view).every((entry, position) => entry === ahead[position]);
}

/**
 * The versions that the user has yet to choose between, the counting one first; none if there is
 * no choice to make. Each comes with its position among the match's logs.
 */
export function openChoice(
  match: Match,
  rulesFor: RulesLookup,
): { position: number; view: MatchView }[] {
  if (!match.versions) return [];
  const [counting, ...others] = foldVersions(match, rulesFor);
  if (!counting || counting.deleted || counting.status === 'abandoned') return [];
  const isRejected = (view: MatchView): boolean => choiceOf(view.match.events) === 'rejected';
  const open = [{ position: 0, view: counting }];
  others.forEach((view, index) => {
    if (view.deleted || view.status !== counting.status) return;
    if (isRejected(view) && !isRejected(counting)) return;
    const isNothingNew =
      view.status === 'playing'
        ? isBehind(view, counting)
        : open.some((shown) => isSameGame(shown.view, view));
    if (!isNothingNew) open.push({ position: index + 1, view });
  });
  return open.length > 1 ? open : [];
}

/**
 * Logs a choice in every version: `chosen` in one and `rejected` in the rest. So it covers only
 * the versions that its author saw, and two opposing choices leave two chosen versions.
 */
export function chooseVersion(
  match: Match,
  position: number,
  rulesFor: RulesLookup,
  at: Seconds,
): Match {
  const marked = foldVersions(match, rulesFor).map(({ match: { events }, status }, index) => {
    const add = (type: 'chosen' | 'rejected'): MatchEvent[] => [...events, { type, at }];
    if (index !== position) return choiceOf(events) === 'rejected' ? events : add('rejected');
    // Picking the copy to play on with must not decide later between two finished games.
    return status === 'playing' ? events : add('chosen');
  });
  return withLogs(match.id, [marked[position] ?? match.events, ...marked.toSpliced(position, 1)]);
}

/** The position among the entries that count at which some versions first differ, if they do. */
export function firstDifference(views: readonly MatchView[]): number | null {
  const played = views.map(playedEntries).filter(({ length }) => length > 0);
  const [longest = []] = played.toSorted((a, b) => b.length - a.length);
  const position = longest.findIndex((entry, at) => played.some((other) => other[at] !== entry));
  return position < 0 ? null : position;
}
