import { extendView, type MatchView } from '../core/fold.ts';
import { resolveIdentities } from '../core/identity.ts';
import { lookToCopy } from '../core/look.ts';
import type { Entry, Match, MatchEvent } from '../core/match.ts';
import {
  lookOf,
  type Player,
  type PlayerEvent,
  playerName,
  withMergeTargets,
} from '../core/player.ts';
import { nextPosition, positioned } from '../core/record.ts';
import { type Records, someRecords } from './kinds.ts';

/** A link carries no tournament, so a match that only its tournament shows to be void says so. */
export function markedVoid(view: MatchView): MatchView {
  return view.isVoid ? view : extendView(view, [{ type: 'voided', at: view.lastPlayedAt }]);
}

/** The version that counts, without the text that its screens no longer show. */
function asShown({ id, match, setup, steps }: MatchView): Match {
  const shown = new Set(steps.flatMap(({ entry, struck }) => (struck ? [] : entry)));
  const cleaned = (entry: Entry): Entry => {
    const { reason: _reason, ...rest } = entry as Entry & { reason?: string };
    return shown.has(entry) ? entry : rest;
  };
  const events = match.events.map((event): MatchEvent => {
    if ('entry' in event && event.entry) return { ...event, entry: cleaned(event.entry) };
    if (!('setup' in event) || !event.setup.names) return event;
    return { ...event, setup: { ...event.setup, names: setup.names } } as MatchEvent;
  });
  return { id, events };
}

/**
 * Those who sit in these line-ups, each under the name that is shown and no other. Two ids of one
 * person stay joined, so that the link's own page counts their wins together.
 */
export function playersAsShown(
  known: ReadonlyMap<string, Player>,
  lineups: readonly string[][],
  guest = false,
): Player[] {
  const identities = resolveIdentities(withMergeTargets(known, lineups.flat()), lineups);
  const firstSeated = new Map<Player, string>();
  return [...new Set(lineups.flat())].flatMap((id) => {
    const [player, person] = [known.get(id), known.get(identities.get(id) ?? '')];
    const [created] = player?.events ?? [];
    if (!player || !person || created?.type !== 'created') return [];
    // After all that the sender has logged, so that this yields to the real record in a backup.
    const position = nextPosition(player.events);
    // The sender's guest may be the very person who opens the link.
    const { id: _id, demo: _demo, guest: _guest, look: _look, ...origin } = created;
    const name = playerName(person);
    const events: PlayerEvent[] = [
      positioned(
        { ...origin, name, ...lookToCopy(lookOf(person), name), ...(guest && { guest }) },
        position,
        created.at,
      ),
    ];
    const into = firstSeated.get(person);
    if (into) events.push(positioned({ type: 'merged', into } as const, position + 1, created.at));
    else firstSeated.set(person, id);
    return { id, events };
  });
}

/** All that a link may hold of these games: nothing that the sender cannot see in them. */
export function linkContents(
  views: readonly MatchView[],
  known: ReadonlyMap<string, Player>,
): Records {
  const lineups = views.map(({ setup }) => setup.sides.flat());
  return someRecords({ player: playersAsShown(known, lineups), match: views.map(asShown) });
}
