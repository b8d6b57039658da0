import { dequal } from 'dequal';
import { afterChanges, isRecordChange } from '../../domain/records/changes.ts';
import type { NewMatchInputs } from '../../domain/records/fixture-changes.ts';
import { someRecords } from '../../domain/records/kinds.ts';
import { planVoids, type VoidPlan } from '../../domain/records/voids.ts';
import type { Fixture } from '../../domain/tournaments/fixture.ts';
import { fixtureById, type TournamentView } from '../../domain/tournaments/view.ts';
import type { Change } from '../../storage/device/changes.ts';
import { newId, now } from '../clock-and-ids.ts';
import { currentClub, isReadingClub } from '../club/club.ts';
import { rulesFor } from '../rules.ts';
import { appStore } from '../state.ts';

/** The fixture as it is now, unless its sides or its match are no longer those that were shown. */
export function stillAsShown(view: TournamentView, shown: Fixture): Fixture | null {
  const fixture = fixtureById(view, shown.id);
  const essence = ({ sides, match }: Fixture): unknown => [
    sides.map(({ entrants }) => entrants?.map(({ id }) => id)),
    match?.finished && [match.id, match.places, match.scores],
  ];
  return fixture && dequal(essence(fixture), essence(shown)) ? fixture : null;
}

export function newMatchInputs(): NewMatchInputs {
  return { id: newId(), sequence: appStore.getState().index.nextSequence, now: now(), rulesFor };
}

/** The matches that these changes extend, and that are not in memory. */
export function unopenedMatchIds(changes: readonly Change[]): string[] {
  const { matches } = appStore.getState();
  return changes
    .filter(isRecordChange)
    .filter((change) => change.type === 'append' && change.events[0]?.type !== 'started')
    .flatMap(({ id }) => (matches.has(id) ? [] : id));
}

/** For changes to records that are in memory. Null if they no longer fit those. */
export function voidsNow(changes: readonly Change[]): VoidPlan | null {
  const club = currentClub();
  const { matches, players, tournaments } = appStore.getState();
  const known = someRecords({
    match: changes.filter(isRecordChange).flatMap(({ id }) => matches.get(id)?.match ?? []),
    player: [...players.values()],
    tournament: [...(tournaments?.values() ?? [])],
  });
  const after = afterChanges(known, changes, rulesFor);
  return club && after.ok ? planVoids(club, after.value, rulesFor, now()) : null;
}

/** Whether it is known, without waiting, that these changes void and rerate nothing. */
export function isHarmless(changes: readonly Change[]): boolean {
  const plan = isReadingClub() ? null : voidsNow(changes);
  return plan?.voided.length === 0 && plan.changes.length === 0;
}
