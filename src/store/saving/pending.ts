import type { RecordChange } from '../../domain/records/changes.ts';
import { type Change, type DeviceChange, updateIndex } from '../../storage/device/changes.ts';
import type { DeviceIndex } from '../../storage/device/index-state.ts';
import type { Listing } from '../../storage/device/listing.ts';
import { appStore } from '../state.ts';

/** One commit that the screen shows but the database does not hold yet. */
export interface Pending {
  changes: readonly Change[];
  /** Its matches as they were shown, from which the index is worked out until it is written. */
  listings: readonly Listing[];
  /** Play went on after this failed, so it is too late to take it back as a stale tap. */
  overdue: boolean;
}

/** Oldest first. */
export const pending: Pending[] = [];

export function pendingChanges(): RecordChange[] {
  return pending.flatMap(({ changes }) => changes.filter((change) => 'kind' in change));
}

export function isPending(match: string): boolean {
  return pendingChanges().some(({ kind, id }) => kind === 'match' && id === match);
}

export function withPending(index: DeviceIndex, { changes, listings }: Pending): DeviceIndex {
  return updateIndex(
    index,
    listings,
    changes.filter((change): change is DeviceChange => !('kind' in change)),
  );
}

export function showIndex(stored: DeviceIndex): void {
  appStore.setState({ index: pending.reduce(withPending, stored) });
}
