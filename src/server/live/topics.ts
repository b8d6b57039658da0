// What a listener can wait for. Any other text without a line break can be a topic too.
import { keyOf, type RecordName } from '../../domain/records/sync/protocol.ts';

/** More records than this in one commit are not named one by one. */
const MOST_NAMED = 20;

/** Any commit of `inClub`. */
export const clubTopic = (clubId: string): string => `club ${clubId}`;

/** Somebody may have lost the right to read: a link was revoked, or a member removed. */
export const accessTopic = (clubId: string): string => `access ${clubId}`;

const recordTopic = (clubId: string, name: RecordName): string => `${keyOf(name)} ${clubId}`;

/** A commit of anything but a few matches. */
export const broadTopic = (clubId: string): string => `broad ${clubId}`;

/** All that can change how one match is shown, without the throws of the club's other matches. */
export function matchTopics(clubId: string, id: string): string[] {
  return [recordTopic(clubId, { kind: 'match', id }), broadTopic(clubId)];
}

export function topicsOfCommit(clubId: string, written: readonly RecordName[]): string[] {
  const isBroad = written.length > MOST_NAMED || written.some(({ kind }) => kind !== 'match');
  const narrower = isBroad ? [broadTopic(clubId)] : written.map((one) => recordTopic(clubId, one));
  return [...narrower, clubTopic(clubId)];
}
