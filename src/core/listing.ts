import { type DeviceIndex, endIdleSession } from './device-index.ts';
import type { MatchView } from './fold.ts';
import { including } from './play-session.ts';
import type { Seconds } from './record.ts';
import { openSession } from './session-filing.ts';

const RECENT_MATCHES = 12;

function first(ids: readonly string[], id: string, included: boolean): string[] {
  const others = including(ids, id, false);
  return included ? [id, ...others] : others;
}

/** Brings the lists up to date with a match's status. */
export function listMatch(index: DeviceIndex, view: MatchView): DeviceIndex {
  const visible = !view.deleted && !view.contested;
  const playing = view.status === 'playing';
  return {
    ...index,
    unfinished: first(index.unfinished, view.id, visible && playing),
    recent: first(index.recent, view.id, visible && !playing).slice(0, RECENT_MATCHES),
    contested: including(index.contested, view.id, view.contested && !view.deleted),
    nextSequence: Math.max(index.nextSequence, view.setup.sequence + 1),
  };
}

/** Notes a change made on this device. A match joins the play session in which it ends. */
export function notePlay(index: DeviceIndex, view: MatchView, now: Seconds): DeviceIndex {
  const wasUnfinished = index.unfinished.includes(view.id);
  const playing = view.status === 'playing';
  // Tidying an old game, such as deleting it, is not play and does not move it to today.
  if (!wasUnfinished && (!playing || view.deleted)) {
    const listed = listMatch(index, view);
    return view.deleted || index.session?.matches.includes(view.id)
      ? listed
      : { ...listed, recent: index.recent };
  }

  const listed = listMatch(endIdleSession(index, now), view);
  const session = listed.session ?? openSession(view.id, now);
  const matches = including(session.matches, view.id, !playing || view.deleted);
  return { ...listed, session: { ...session, lastPlayedAt: now, matches } };
}
