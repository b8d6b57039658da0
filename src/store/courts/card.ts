// The court cards that this device has scanned. Each has a space and a database of its own.
import * as v from 'valibot';
import { cardAuthor, type OpenedCard } from '../../domain/records/sync/courts.ts';
import { type ApiFailure, callApi } from '../../platform/api.ts';
import { rootHref } from '../../platform/paths.ts';
import {
  readPreference,
  readStoredPreference,
  writePreference,
} from '../../platform/preferences.ts';
import { clubDatabase, isCourt, SPACE } from '../../platform/space.ts';
import type { Link } from '../../sync/link.ts';

const keptSchema = v.object({
  id: v.string(),
  court: v.number(),
  club: v.string(),
  token: v.string(),
});

export type KeptCard = v.InferOutput<typeof keptSchema>;

/** No club's address has an underscore. */
const spaceOf = ({ id }: { id: string }): string => `c/court_${id}/`;

export const cardDatabase = ({ id }: KeptCard): string => `fifty:court:${id}`;

export function cardLink(card: { id: string; token: string }): string {
  return `${location.origin}${rootHref(`/${spaceOf(card)}`)}#${card.token}`;
}

export function readCard(preference: string): KeptCard | undefined {
  const kept = v.safeParse(keptSchema, readStoredPreference(preference));
  return kept.success ? kept.output : undefined;
}

/** Set in a card's space. */
export const openCard: KeptCard | undefined =
  isCourt && clubDatabase ? readCard(`${SPACE}card`) : undefined;

/** The card's routes answer for the club's. */
export function linkOfCard(card: KeptCard): Pick<Link, 'club' | 'call'> {
  const { id, club, token } = card;
  return {
    club: { id: club, slug: id, membership: { account: id, player: cardAuthor(card) } },
    call: (path, sent) => callApi(path.replace(`clubs/${id}`, 'court'), { ...sent, token }),
  };
}

export type ScanProblem = ApiFailure['code'] | NonNullable<OpenedCard['refusal']> | 'cannotKeep';

/** Gives the address of the card's space, which opens from the next page on. */
export async function scanCard(
  token: string,
): Promise<{ address: string; problem?: undefined } | { problem: ScanProblem }> {
  const answer = await callApi('court/open', { token });
  if (answer.failure) return { problem: answer.failure.code };
  const { refusal, ...opened } = answer.body as OpenedCard;
  if (refusal) return { problem: refusal };
  const [card, space] = [{ ...opened, token }, spaceOf(opened)];
  writePreference(`${space}card`, JSON.stringify(card));
  writePreference(`${space}database`, cardDatabase(card));
  const isKept = readCard(`${space}card`) && readPreference(`${space}database`);
  return isKept ? { address: rootHref(`/${space}`) } : { problem: 'cannotKeep' };
}
