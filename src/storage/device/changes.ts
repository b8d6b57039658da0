import type { Seconds } from '../../domain/core/record.ts';
import type { SavedSession } from '../../domain/formats/saved-session.ts';
import type { PlayedHere, RecordChange } from '../../domain/records/changes.ts';
import { type DeviceIndex, endIdleSession, endSession } from './index-state.ts';
import { type Listing, listMatch, notePlay } from './listing.ts';
import { countReplay } from './replays.ts';
import { changeRoster, type RosterChange, type RosterState } from './roster.ts';

/** Which finished matches join today's History. The rest are filed by when they were played. */
export type JoinToday = 'all' | 'recent' | 'none';

/** These need the past play sessions or the records set aside, so only storage can apply them. */
export type ArchiveChange =
  /** Gives a play session to each of the matches that these changes bring, unless it has one. */
  | { type: 'filed'; joinToday: JoinToday; at: Seconds; sessions?: readonly SavedSession[] }
  | { type: 'redated'; match: string; at: Seconds }
  /** A record from elsewhere that could not be read. */
  | { type: 'keptAside'; key: string; value: unknown }
  /** A stored record that was found damaged, unless it has changed since. */
  | { type: 'setAside'; key: string; value: unknown };

/** A change to what stays on this device. */
export type DeviceChange =
  | ArchiveChange
  | RosterChange
  | PlayedHere
  | { type: 'replayed'; match: string }
  | { type: 'sessionEnded'; erase: boolean }
  | { type: 'idleSessionEnded'; at: Seconds }
  | { type: 'set'; fields: Partial<Omit<DeviceIndex, keyof RosterState>> };

function applyToIndex(index: DeviceIndex, change: DeviceChange): DeviceIndex {
  switch (change.type) {
    case 'replayed':
      return countReplay(index, change.match);
    case 'sessionEnded':
      return endSession(index, change.erase);
    case 'idleSessionEnded':
      return endIdleSession(index, change.at);
    case 'set':
      return { ...index, ...change.fields };
    case 'playerSeated':
    case 'playerUnseated':
    case 'rosterOrdered':
    case 'seatsChanged':
    case 'playersChanged':
    case 'playersOffered':
    case 'gameStarted':
    case 'nextGameSeated':
      return changeRoster(index, change);
    default:
      return index;
  }
}

/** The index after one commit. `listings` has each match that the commit changed. */
export function updateIndex(
  index: DeviceIndex,
  listings: readonly Listing[],
  changes: readonly DeviceChange[],
): DeviceIndex {
  const played = new Map(
    changes.flatMap((change) => (change.type === 'played' ? [[change.match, change.at]] : [])),
  );
  const listed = listings.reduce((next, listing) => {
    const at = played.get(listing.id);
    return at === undefined ? listMatch(next, listing) : notePlay(next, listing, at);
  }, index);
  return changes.reduce(applyToIndex, listed);
}

/** Plain data. A list of them is committed as one, or not at all. */
export type Change = RecordChange | DeviceChange;
