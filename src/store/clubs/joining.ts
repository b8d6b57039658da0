// Becoming a member: by creating a club, by an invitation, or by logging in on another device.
import { deburr } from 'es-toolkit';
import { CLUB_LIMITS, type ClubInfo, isSlug } from '../../domain/core/club-api.ts';
import { type Answer, type ApiFailure, callApi } from '../../platform/api.ts';
import { type Attempt, nameFailure } from '../account/checks.ts';
import { accountStore, callLoggedIn } from '../account/session.ts';
import { keepClub } from './kept.ts';
import { clubHref, hasOwnGames } from './on-device.ts';

/** Keeps every club of whoever is logged in. With no answer, those that are kept stay. */
export async function refreshClubs(): Promise<void> {
  if (!accountStore.getState().account) return;
  const answer = await callApi('clubs');
  if (answer.failure) return;
  const { account, clubs } = answer.body as { account: string; clubs: ClubInfo[] };
  // They may have logged out in the meantime.
  if (account === accountStore.getState().account?.id) clubs.forEach(keepClub);
}

export function suggestSlug(name: string): string {
  const words =
    deburr(name)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.join('-').slice(0, CLUB_LIMITS.slugLength).replace(/-$/, '');
}

function enter(answer: Answer, route: string): ApiFailure | undefined {
  if (answer.failure) return answer.failure;
  const club = answer.body as ClubInfo;
  keepClub(club);
  location.replace(clubHref(club, route));
  return undefined;
}

/** Opens the new club. */
export async function createClub(name: string, address: string, isPublic: boolean): Attempt {
  const slug = address.trim().toLowerCase();
  const slip = nameFailure(name);
  if (slip || !isSlug(slug)) return slip ?? { code: 'INVALID_SLUG' };
  const route = (await hasOwnGames()) ? '/bring' : '/members';
  return enter(await callLoggedIn('clubs', { name, slug, isPublic }), route);
}

export async function previewInvitation(
  token: string,
): Promise<{ name?: string; failure?: ApiFailure }> {
  const answer = await callApi('invitations/preview', { token });
  return answer.failure ? answer : (answer.body as { name: string });
}

/** Opens the club. */
export async function joinClub(token: string): Attempt {
  return enter(await callLoggedIn('invitations/join', { token }), '/members');
}
