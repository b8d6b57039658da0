import { dequal } from 'dequal';
import { canonicalJson, compareText } from './content.ts';
import { foldWith, type MatchView } from './fold.ts';
import type { RulesLookup } from './game.ts';
import { eventKey } from './log-content.ts';
import {
  isImported,
  logsOf,
  type Match,
  type MatchEvent,
  type MatchLog,
  setupOf,
  withLogs,
} from './match.ts';
import { choiceOf, chooseVersion, resultKey } from './versions.ts';

interface MatchVersion {
  events: MatchLog;
  /** What was entered. It begins with the key of any log that this one extends. */
  key: string;
}

function versionOf(events: MatchLog): MatchVersion {
  return { events, key: events.map((event) => `${eventKey(event)}\n`).join('') };
}

/**
 * Of two logs that were entered alike, the one with more text comes first. Digits are no text, or
 * the matches of one file would take their order partly from one phone and partly from another.
 */
function byText(a: MatchVersion, b: MatchVersion): number {
  const [first, second] = [canonicalJson(a.events), canonicalJson(b.events)];
  const size = (text: string): number => text.replace(/(?<=:)\d+/g, '').length;
  return size(second) - size(first) || compareText(first, second);
}

/** Leaves out each log that another equals or extends. */
function longest(versions: readonly MatchVersion[]): MatchVersion[] {
  const kept: MatchVersion[] = [];
  for (const version of versions.toSorted((a, b) => b.key.length - a.key.length || byText(a, b))) {
    if (!kept.some(({ key }) => key.startsWith(version.key))) kept.push(version);
  }
  return kept;
}

/** A spreadsheet's row that nobody has edited since. Undoing its import is no edit. */
function isRow(events: MatchLog): boolean {
  const isUndoing = (event: MatchEvent): boolean =>
    event.type === 'restored' || (event.type === 'deleted' && event.import !== undefined);
  return isImported(events) && events.slice(2).every(isUndoing);
}

/** Whether the game has had this result at some time, so that an export may have said so. */
function hasHadResult(
  events: MatchLog,
  result: string,
  fold: (log: MatchLog) => MatchView,
): boolean {
  return events.some(
    (_, last) =>
      events[last + 1]?.type !== 'entered' && resultKey(fold(events.slice(0, last + 1))) === result,
  );
}

/** Higher is better. Nothing in it is a time. */
function rankOf({ match: { events }, deleted, status }: MatchView): number[] {
  const verdict = choiceOf(events);
  return [
    verdict !== 'rejected',
    !deleted,
    status === 'finished',
    status === 'playing',
    verdict === 'chosen',
    !isRow(events),
    events.length,
  ].map(Number);
}

function ranked(id: string, logs: readonly MatchLog[], rulesFor: RulesLookup): Match {
  const fold = (events: MatchLog): MatchView => foldWith(rulesFor, { id, events });
  const versions = longest(logs.map(versionOf));
  if (versions.length === 1) return withLogs(id, [versions[0]?.events ?? []]);

  // The row of an export holds nothing that the game it came from does not.
  const played = versions.filter(({ events }) => !isImported(events));
  const isShadow = ({ events }: MatchVersion): boolean =>
    isRow(events) &&
    played.some((game) => hasHadResult(game.events, resultKey(fold(events)), fold));
  const sorted = versions
    .filter((version) => !isShadow(version))
    .map((version) => ({ ...version, rank: rankOf(fold(version.events)) }))
    .sort((a, b) => {
      const differences = a.rank.map((value, position) => (b.rank[position] ?? 0) - value);
      return differences.find((difference) => difference !== 0) ?? compareText(a.key, b.key);
    });
  return withLogs(
    id,
    sorted.map(({ events }) => events),
  );
}

/**
 * Two copies of one match as one. The result depends only on the set of logs, so merges can be
 * made in any order and repeated. Logs that fork are all kept, and exactly one counts.
 */
export function mergeMatch(
  known: Match | undefined,
  incoming: Match,
  rulesFor: RulesLookup,
): Match {
  if (known && dequal(known, incoming)) return known;
  if (!known && !incoming.versions) return incoming;
  return ranked(incoming.id, [...(known ? logsOf(known) : []), ...logsOf(incoming)], rulesFor);
}

/** Whether two copies hold the same entries, whatever their times and their free text. */
export function isEnteredAlike(a: Match, b: Match): boolean {
  const keys = (match: Match): string[] => logsOf(match).map((log) => versionOf(log).key);
  return a === b || dequal(keys(a), keys(b));
}

/** What is said of the game as a whole holds for each of its versions. */
function belongsIn(log: MatchLog, event: MatchEvent): boolean {
  if (event.type === 'deleted') return event.import === undefined || isImported(log);
  if (event.type !== 'amended') return true;
  const { sides, starters = sides.length } = setupOf({ id: '', events: log });
  const { length } = event.setup.sides ?? event.setup.names ?? sides;
  return length >= starters && length <= sides.length;
}

const OF_THE_GAME: ReadonlySet<MatchEvent['type']> = new Set([
  'amended',
  'deleted',
  'restored',
  'voided',
  'reinstated',
] as const);

/** Adds events to a match as it stands. Playing on in one version, or editing it, chooses it. */
export function extendMatch(match: Match, events: MatchLog, rulesFor: RulesLookup): Match {
  // With an entry, an amendment is a side that joins.
  const isPlay = events.some(({ type }) => type === 'entered');
  const added = (log: MatchLog): MatchLog => [
    ...log,
    ...events.filter((event) => isPlay || belongsIn(log, event)),
  ];
  if (!match.versions) return { id: match.id, events: added(match.events) };
  if (events.every(({ type }) => OF_THE_GAME.has(type))) {
    return ranked(match.id, logsOf(match).map(added), rulesFor);
  }
  const isEdit = events.some(({ type }) => type !== 'paused' && type !== 'resumed');
  const isUndecided = match.versions.some((log) => choiceOf(log) !== 'rejected');
  const chosen =
    isEdit && isUndecided ? chooseVersion(match, 0, rulesFor, events[0]?.at ?? 0) : match;
  return { ...chosen, events: added(chosen.events) };
}
