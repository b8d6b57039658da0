// The open club's members and invitations. Only the server has them, so all of this needs a signal.
import { createStore } from 'zustand/vanilla';
import {
  type ClubInfo,
  type ClubRole,
  isAtLeast,
  type ListedInvitation,
  type ListedMember,
} from '../../domain/core/club-api.ts';
import { type Answer, type ApiFailure, callApi } from '../../platform/api.ts';
import { rootHref } from '../../platform/paths.ts';
import { clubDatabase, clubSlug } from '../../platform/space.ts';
import type { Attempt } from '../account/checks.ts';
import { startSync } from '../sync/syncing.ts';
import { databaseOf, type KeptClub } from './kept.ts';

export interface People {
  club: KeptClub;
  members: ListedMember[];
  /** Empty for somebody who is no organiser. */
  invitations: ListedInvitation[];
}

export const peopleStore = createStore<{ people?: People; failure?: ApiFailure }>(() => ({}));

const call = (path: string, sent?: object): Promise<Answer> =>
  callApi(`clubs/${clubSlug}/${path}`, sent);

async function ask(): Promise<{ people?: People; failure?: ApiFailure }> {
  const [listed, told] = await Promise.all([call('members'), callApi(`clubs/${clubSlug}`)]);
  if (listed.failure) return listed;
  if (told.failure) return told;
  const { membership, ...info } = told.body as ClubInfo;
  const club = membership && { ...info, membership };
  // The address is another club's by now, or somebody else is logged in.
  if (!club || databaseOf(club) !== clubDatabase) return { failure: { code: 'NOT_FOUND' } };
  const open = isAtLeast(club.membership.role, 'organiser')
    ? await call('invitations')
    : { body: { invitations: [] } };
  if (open.failure) return open;
  return { people: { club, ...(listed.body as object), ...(open.body as object) } as People };
}

let [asked, shown] = [0, 0];

/** What is shown stays through a bad signal, but not once the server has said no. */
export async function refreshPeople(): Promise<void> {
  const own = ++asked;
  const { people, failure } = await ask();
  // A later question may have been answered first.
  if (own < shown) return;
  shown = own;
  const isPassing = failure?.code === 'NO_SIGNAL' || failure?.code === 'UNAVAILABLE';
  peopleStore.setState(isPassing ? { failure } : { people, failure });
}

async function change(path: string, sent: object = {}): Attempt {
  const { failure } = await call(path, sent);
  // A role or a player may be another now.
  if (!failure) startSync()?.now();
  await refreshPeople();
  return failure;
}

export const setRole = ({ player }: ListedMember, role: ClubRole): Attempt =>
  change(`members/${player}/role`, { role });

export const removeMember = ({ player }: ListedMember): Attempt =>
  change(`members/${player}/remove`);

export const answerClaim = ({ player, claim }: ListedMember, isConfirmed: boolean): Attempt =>
  change(`members/${player}/claim`, { claim, isConfirmed });

/** Null takes a claim back. */
export const claimPlayer = (claim: string | null): Attempt => change('me/claim', { claim });

export const showPartners = (showsPartners: boolean): Attempt =>
  change('me/partners', { showsPartners });

export const hidePresence = (hidesPresence: boolean): Attempt =>
  change('me/presence', { hidesPresence });

export const setPublic = (isPublic: boolean): Attempt => change('visibility', { isPublic });

export const revokeInvitation = ({ id }: ListedInvitation): Attempt =>
  change(`invitations/${id}/revoke`);

export const leaveClub = async (): Attempt => (await call('me/leave', {})).failure;

export const deleteClub = async (): Attempt => (await call('delete', {})).failure;

/** The token follows the #, which a browser sends to no server. */
export async function issueInvitation(): Promise<
  { link: string; failure?: undefined } | { failure: ApiFailure }
> {
  const answer = await call('invitations', {});
  if (answer.failure) return answer;
  const { token } = answer.body as { token: string };
  void refreshPeople();
  return { link: `${location.origin}${rootHref('/join')}#${token}` };
}
