import type { Seconds } from '../../domain/core/record.ts';
import { type DeviceIndex, endIdleSession } from './index-state.ts';
import { hasLapsed, including, openSession } from './play-session.ts';

const RECENT_MATCHES = 12;

/** What the index needs to know of a match that has changed. */
export interface Listing {
  id: string;
  state: 'playing' | 'ended' | 'deleted';
  /** The device did not hold it before. */
  isNew: boolean;
  /** It has versions that the user has yet to choose between. */
  contested: boolean;
  sequence: number;
}

function first(ids: readonly string[], id: string): string[] {
  return [id, ...including(ids, id, false)];
}

export function withRecent(index: DeviceIndex, id: string): DeviceIndex {
  return { ...index, recent: first(index.recent, id).slice(0, RECENT_MATCHES) };
}

/** Brings the lists up to date with a match's state. */
export function listMatch(index: DeviceIndex, listing: Listing): DeviceIndex {
  const { id, state, isNew } = listing;
  const playing = state === 'playing';
  const wasReopened = index.reopened.includes(id);
  const hadEnded = wasReopened || (!isNew && !index.unfinished.includes(id));
  return {
    ...index,
    unfinished: playing ? first(index.unfinished, id) : including(index.unfinished, id, false),
    reopened: including(index.reopened, id, playing && hadEnded),
    recent: state === 'ended' ? index.recent : including(index.recent, id, false),
    contested: including(index.contested, id, listing.contested),
    nextSequence: Math.max(index.nextSequence, listing.sequence + 1),
  };
}

/** Notes a change made on this device. A match joins the play session in which it first ends. */
export function notePlay(index: DeviceIndex, listing: Listing, now: Seconds): DeviceIndex {
  const { id, state, isNew } = listing;
  const wasUnfinished = index.unfinished.includes(id);
  const isTodays = index.session?.matches.includes(id) && !hasLapsed(index.session, now);
  const isRecent = state === 'ended' && (isNew || wasUnfinished || isTodays);
  const listed = listMatch(isRecent ? withRecent(index, id) : index, listing);

  // Tidying an old game, or opening it again, is not play and does not move it to today.
  const isPlay = isNew || (wasUnfinished && (isTodays || !index.reopened.includes(id)));
  if (!isPlay) return listed;
  const current = endIdleSession(listed, now);
  const session = current.session ?? openSession(id, now);
  const matches = state === 'playing' ? session.matches : including(session.matches, id);
  return { ...current, session: { ...session, lastPlayedAt: now, matches } };
}
