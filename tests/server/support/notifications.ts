import { appendToMatch, mergeAll, mergeRecord } from '../../../src/domain/records/changes.ts';
import { readState } from '../../../src/sync/state.ts';
import { player } from '../../unit/support/players.ts';
import { answerTo } from './club.ts';

export const WIN = '12 1 12 1 12 1 12 1 2';

export const playerOf = (phone) => phone.visitor.player;

export async function inboxOf(phone) {
  await phone.sync();
  return (await phone.storage.transact('readonly', readState)).inbox;
}

/** What the phone is told of one kind, once it has synced. */
export async function told(phone, kind) {
  const { list } = await inboxOf(phone);
  return list.flatMap(({ about }) => (about.kind === kind ? about : []));
}

export function choose({ visitor, info }, kind, channel, route = 'me/notifications') {
  return answerTo(visitor, `clubs/${info.slug}/${route}`, { kind, channel });
}

/** The organiser scores a game between this member and a guest, and sends it. */
export async function gameOf(organiser, member) {
  const id = await organiser.start(WIN, { sides: [[playerOf(member)], ['b']] });
  await organiser.sync();
  return id;
}

export async function deleteGames(organiser, ...ids) {
  await organiser.commit(ids.map((id) => appendToMatch(id, [{ type: 'deleted' }], 5)));
  await organiser.sync();
}

/** Sends a tournament of `tournaments.ts`, with a guest for each player that the club lacks. */
export async function publish(organiser, { log, entrants }) {
  const known = (await (await organiser.sync()).records()).player.map(({ id }) => id);
  const guests = entrants.flatMap(({ players }) => players).filter((id) => !known.includes(id));
  await organiser.commit([
    ...mergeAll({ player: guests.map((id) => player(id, id.toUpperCase())) }),
    mergeRecord('tournament', log),
  ]);
  await organiser.sync();
}

/**
 * Puts a member where this hour has begun, since a test cannot move the server's clock. Gives the
 * date there so many days from now. Its phone does not say otherwise unless it changes its own zone.
 */
export async function liveAt(site, phone, hour) {
  const now = Date.now();
  const ahead = ((hour - new Date(now).getUTCHours() + 35) % 24) - 11;
  const zone = `Etc/GMT${ahead > 0 ? '-' : '+'}${Math.abs(ahead)}`;
  await site.sql(`update member set "timeZone" = '${zone}' where player = '${playerOf(phone)}'`);
  return (days = 0) => new Date(now + (ahead + 24 * days) * 3_600_000).toISOString().slice(0, 10);
}

/** Makes every notification so many minutes older. */
export function ageNotifications({ sql }, minutes) {
  const earlier = ['at', 'endsAt', 'mailAt', 'mailedAt'].map(
    (column) => `"${column}" = "${column}" - ${minutes * 60}`,
  );
  return sql(`update notification set ${earlier.join()}`);
}
