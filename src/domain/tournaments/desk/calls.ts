// Calls matches to free courts. A call that has been logged stands, whatever results arrive later.
import { type Fixture, hasBothSides, isBye, isLive } from '../fixture.ts';
import type { TournamentState } from '../state.ts';
import { areFree, chooseMatches, countLoads, isPutOff, occupy, restedAt } from './choose.ts';
import { emptyField } from './field.ts';

/** The court that the organiser has moved a match to, if it is still in use, or else 0. */
function bookedCourt({ moves, settings }: TournamentState, { id }: Fixture): number {
  // Reading the ids of thirty thousand fixtures takes longer than all the rest.
  const court = (moves.size > 0 && moves.get(id)?.court) || 0;
  return court > (settings.courts ?? Infinity) ? 0 : court;
}

/** `fixtures` are in playing order, and come with the courts of the draw. */
export function callMatches(fixtures: readonly Fixture[], plan: TournamentState): void {
  const { calls, settings } = plan;
  const open = fixtures.filter((fixture) => !fixture.result && !isBye(fixture));
  const drawnCourts = open.map(({ court }) => court);
  for (const fixture of fixtures) {
    const call = fixture.result || isLive(fixture) ? calls.get(fixture.id) : undefined;
    fixture.court = isBye(fixture) ? 0 : (call?.court ?? bookedCourt(plan, fixture));
  }
  if (!plan.started || plan.ended) return;

  const field = emptyField(settings, fixtures, plan.drawnAt);
  countLoads(field, open);
  const playable = open.filter(hasBothSides);
  const give = (fixture: Fixture, court: number, queued = false): void => {
    Object.assign(fixture, { court, queued, due: true });
    const rested = isLive(fixture) ? 0 : restedAt(field, fixture);
    if (rested > field.now) fixture.restsUntil = rested;
  };
  const seat = (fixture: Fixture, court: number): void => {
    give(fixture, court, !isLive(fixture) && !field.free.has(court));
    occupy(field, fixture, court);
  };

  const live = playable.filter(isLive);
  for (const fixture of live) seat(fixture, fixture.court);

  // An older call is that of a match whose result was removed, and it takes nobody's place.
  const logged = playable
    .flatMap((fixture) => {
      const call = fixture.due || calls.size === 0 ? undefined : calls.get(fixture.id);
      return call?.stands ? { fixture, ...call } : [];
    })
    .sort((a, b) => b.order - a.order);
  const promised = new Set<number>();
  for (const { fixture, court } of logged) {
    const isUsable = court <= (settings.courts ?? 0) && (fixture.court || court) === court;
    if (!isUsable || promised.has(court) || !areFree(fixture, field.busy)) continue;
    promised.add(court);
    seat(fixture, court);
  }

  const liked = (fixture: Fixture): number => drawnCourts[open.indexOf(fixture)] ?? 0;
  for (const fixture of live.filter(({ court }) => court === 0)) {
    const [lowest = 0] = field.free;
    fixture.court = field.free.has(liked(fixture)) ? liked(fixture) : lowest;
    field.free.delete(fixture.court);
  }
  for (const fixture of playable) {
    const isNextThere = fixture.court > 0 && fixture.time === null && !isPutOff(fixture);
    if (isNextThere && !fixture.due && areFree(fixture, field.busy)) seat(fixture, fixture.court);
  }
  const waiting = playable.filter(({ due }) => !due);
  for (const [fixture, court] of chooseMatches(field, waiting, liked)) give(fixture, court);
}

/** Once calling has been switched off, a match that was called still keeps its court. */
export function keepCalledCourts(fixtures: readonly Fixture[], plan: TournamentState): void {
  if (plan.calls.size === 0) return;
  for (const fixture of fixtures) {
    const call = plan.calls.get(fixture.id);
    if (!call || isBye(fixture)) continue;
    const isUsable = call.stands && call.court <= (plan.settings.courts ?? Infinity);
    if (isUsable || fixture.match) fixture.court = call.court;
  }
}
