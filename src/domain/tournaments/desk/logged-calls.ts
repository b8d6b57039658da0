// Which match a freed court gets depends on the order in which results arrived, and no log holds
// that. So each call is logged when it is made: by the server in a club, and otherwise by the phone.
import { isLive } from '../fixture.ts';
import type { Tournament, TournamentChange } from '../tournament.ts';
import { foldTournament, type TournamentView } from '../view.ts';
import { isCalling } from './calling.ts';

/** What the log lacks, to say which matches are on the courts now. */
export function callsOnCourts({ fixtures, calls }: TournamentView): TournamentChange[] {
  const changes: TournamentChange[] = [];
  for (const { id, result, due, queued, court } of fixtures) {
    if (result) continue;
    const call = calls.get(id);
    const logged = call?.stands ? call.court : null;
    if (due && court === logged) continue;
    const wanted = due && !queued && court > 0 ? court : null;
    if (wanted !== logged) changes.push({ type: 'called', fixture: id, court: wanted });
  }
  return changes;
}

export function unloggedCalls(view: TournamentView): TournamentChange[] {
  const isOn = view.status === 'running' && !view.deleted && isCalling(view.settings);
  return isOn ? callsOnCourts(view) : [];
}

/**
 * A phone with no signal makes its own calls. Where they cross those of `known`, which everybody
 * else has been told, this repeats the known ones. A game in `begun` came with the phone's calls,
 * and stays where that phone began it.
 */
export function repeatedCalls(
  view: TournamentView,
  known: Tournament,
  begun: ReadonlySet<string>,
): TournamentChange[] {
  const knownIds = new Set(known.events.map(({ id }) => id));
  const arrived = view.log.events.flatMap((event) =>
    event.type === 'called' && !knownIds.has(event.id) ? event : [],
  );
  if (arrived.length === 0) return [];
  const arrivedIds = new Set(arrived.map(({ id }) => id));
  const events = view.log.events.filter(({ id }) => !arrivedIds.has(id));
  const told = foldTournament({ id: view.id, events }, view.context);
  const courtsNow = new Map(view.fixtures.map(({ id, due, court }) => [id, due ? court : 0]));

  const kept = told.fixtures.flatMap((fixture) => {
    const { id, due, court, match } = fixture;
    const own = isLive(fixture) && begun.has(match?.id ?? '');
    const theirs = own && arrived.findLast((event) => event.fixture === id)?.court;
    if (theirs) return { fixture: id, court: theirs };
    const call = told.calls.get(id);
    return due && call?.stands && call.court === court ? { fixture: id, court } : [];
  });
  const isCrossed = kept.some(({ fixture, court }) => courtsNow.get(fixture) !== court);
  return isCrossed ? kept.map((call) => ({ type: 'called', ...call })) : [];
}
