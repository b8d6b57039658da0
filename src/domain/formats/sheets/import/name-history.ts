import type { Member } from '../../../club/club.ts';
import { hashId } from '../../../core/ids.ts';
import { nameKey } from '../../../core/names.ts';

/** Format 1 made ids from names, so two phones may have given one id to different people. */
export function hasIdFromName(owner: Member | undefined, id: string): boolean {
  const [created] = owner?.records.find((record) => record.id === id)?.events ?? [];
  return created?.type === 'created' && created.idFromName === true;
}

/** As format 1 made an id: from the name, and from a count where that one was taken. */
export function isMadeFrom(name: string, id: string): boolean {
  return ['', '\n1', '\n2', '\n3'].some((attempt) => hashId(nameKey(name) + attempt) === id);
}

export function hasHadName({ records }: Member, key: string): boolean {
  return records.some(({ events }) =>
    events.some((event) => 'name' in event && nameKey(event.name) === key),
  );
}
