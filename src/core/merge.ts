import { canonical, sameContent } from './content.ts';
import { copyId, originalId } from './ids.ts';
import { isImported, type Match, type MatchEvent } from './match.ts';
import { compareEvents } from './record.ts';

type Log = readonly MatchEvent[];

function sharedLength(a: Log, b: Log): number {
  let length = 0;
  while (length < a.length && sameContent(a[length], b[length])) length += 1;
  return length;
}

/** The log whose first differing event is later comes first, and a log before its own prefix. */
function byPrecedence(a: Log, b: Log): number {
  const shared = sharedLength(a, b);
  const [nextA, nextB] = [a[shared], b[shared]];
  return nextA && nextB ? compareEvents(nextB, nextA) : b.length - a.length;
}

/**
 * Two phones that import one row make two logs that differ in their times alone, and a row of an
 * export is a shadow of the game that it came from. So an untouched import yields to any other log.
 */
function contenders(logs: Log[]): Log[] {
  const own = logs.sort(byPrecedence).filter((log) => log.length > 2 || !isImported(log));
  return own.length > 0 ? own : logs.slice(0, 1);
}

function mergeVersions(original: string, logs: Log[]): Match[] {
  const merged: Match[] = [];
  for (const events of contenders(logs)) {
    // In this order, the log that shares most with this one is the one kept just before it.
    const previous = merged.at(-1);
    const shared = previous ? sharedLength(events, previous.events) : 0;
    if (!previous) {
      merged.push({ id: original, events });
    } else if (shared < events.length) {
      merged.push({ id: copyId(original, canonical(events.slice(0, shared + 1))), events });
    }
  }
  return merged;
}

/**
 * Merges any number of versions of any matches. The result depends only on the set of logs, so
 * merges can be made in any order and repeated. Pass every known copy of the matches involved.
 */
export function mergeMatches(matches: readonly Match[]): Match[] {
  const versions = new Map<string, Log[]>();
  for (const { id, events } of matches) {
    const original = originalId(id);
    versions.set(original, [...(versions.get(original) ?? []), events]);
  }
  return [...versions].flatMap(([original, logs]) => mergeVersions(original, logs));
}
