// The clubs that this device keeps. Each has a database for each account that has opened it here.
import * as v from 'valibot';
import { CLUB_ROLES, type ClubInfo } from '../../domain/core/club-api.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import {
  readPreference,
  readStoredPreference,
  writePreference,
} from '../../platform/preferences.ts';

export type KeptClub = Required<ClubInfo>;

const keptSchema = v.object({
  id: v.string(),
  slug: v.string(),
  name: v.string(),
  isPublic: v.boolean(),
  membership: v.object({ account: v.string(), role: v.picklist(CLUB_ROLES), player: v.string() }),
});

export const databaseOf = ({ id, membership }: KeptClub): string =>
  `fifty:club:${id}:${membership.account}`;

export function readKept(preference: string): KeptClub | undefined {
  const kept = v.safeParse(keptSchema, readStoredPreference(preference));
  return kept.success ? kept.output : undefined;
}

/** As the server last described it. */
export function keptClub(slug: string): KeptClub | undefined {
  return readKept(`c/${slug}/club`);
}

/** From the next page on, `/c/SLUG/` is the member's space. False if it cannot be. */
export function keepClub({ membership, ...club }: ClubInfo): boolean {
  if (!membership) return false;
  const database = databaseOf({ ...club, membership });
  const kept = JSON.stringify({ ...club, membership });
  // Also by its database, which logging out has to find after another has taken the address.
  writePreference(`stored/${database}`, kept);
  writePreference(`c/${club.slug}/club`, kept);
  writePreference(`c/${club.slug}/database`, database);
  return readPreference(`c/${club.slug}/database`) === database;
}

export async function askForClub(slug: string): Promise<{ club?: ClubInfo; failure?: ApiFailure }> {
  const answer = await callApi(`clubs/${encodeURIComponent(slug)}`);
  return answer.failure ? answer : { club: answer.body as ClubInfo };
}
