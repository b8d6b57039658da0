// The page's requests for online games. Only the server has them, so all of this needs a signal.
import type { ListedOnlineGame, OnlineAction, OnlineState } from '../../domain/core/online.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import { href } from '../../platform/paths.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { clubSlug, SPACE } from '../../platform/space.ts';
import { type Follower, follow } from '../../sync/follow.ts';
import { newId } from '../clock-and-ids.ts';

const GUEST_KEY = 'guest-key';

/** For a browser that keeps nothing. */
const onPage = new Map<string, string>();

const recall = (name: string): string | undefined => readPreference(name) ?? onPage.get(name);

function keep(name: string, value: string): void {
  onPage.set(name, value);
  writePreference(name, value);
}

/**
 * `key` shows that a guest's seat is this browser's. It is made before the seat is taken, so an
 * answer that is lost does not lose the seat.
 */
function tokensFor(link: string): { link?: string; key?: string } {
  if (!/^[\w-]{1,100}$/.test(link)) return { key: recall(GUEST_KEY) };
  if (!recall(GUEST_KEY)) keep(GUEST_KEY, newId() + newId() + newId());
  return { link, key: recall(GUEST_KEY) };
}

export function followOnlineGame(
  id: string,
  token: string,
  follower: Follower<OnlineState>,
): () => void {
  const { link, key } = tokensFor(token);
  const headers = { ...(link && { 'Fifty-Link': link }), ...(key && { 'Fifty-Key': key }) };
  return follow(`online/${id}`, { ...follower, headers });
}

export function followOnlineList(onList: (games: ListedOnlineGame[]) => void): () => void {
  return follow<{ games: ListedOnlineGame[] }>(`clubs/${clubSlug}/online`, {
    onUpdate: ({ games }) => onList(games),
  });
}

export async function actOnline(
  id: string,
  action: OnlineAction,
  token = '',
): Promise<{ state?: OnlineState; failure?: ApiFailure }> {
  const answer = await callApi(`online/${id}`, { action, ...tokensFor(token) });
  return answer.failure ? answer : (answer.body as { state?: OnlineState });
}

/** `opponent` is a member's player, or null for a guest by link. */
export async function inviteOnline(invitation: {
  game: string;
  options: unknown;
  rated: boolean;
  opponent: string | null;
}): Promise<{ id?: string; failure?: ApiFailure }> {
  const answer = await callApi(`clubs/${clubSlug}/online`, invitation);
  if (answer.failure) return answer;
  const { id, link } = answer.body as { id: string; link?: string };
  if (link) keep(`${SPACE}guest-link/${id}`, link);
  return { id };
}

/** The server keeps only a hash of it, so only the device that made the invitation has it. */
export function guestLinkFor(id: string): string | undefined {
  const token = recall(`${SPACE}guest-link/${id}`);
  return token && `${location.origin}${href(`/game/${id}`)}#${token}`;
}
