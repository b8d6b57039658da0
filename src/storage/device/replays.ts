import type { DeviceIndex } from './index-state.ts';

/** The index has to stay small, so only the most replayed matches keep their count. */
const COUNTED = 50;

export function countReplay(index: DeviceIndex, id: string): DeviceIndex {
  const count = (new Map(index.replays).get(id) ?? 0) + 1;
  const others = index.replays.filter(([other]) => other !== id).slice(0, COUNTED - 1);
  const replays: [string, number][] = [[id, count], ...others];
  return { ...index, replays: replays.sort(([, a], [, b]) => b - a) };
}

/** The most replayed first, and then the latest. */
export function popularMatches({ replays, recent }: DeviceIndex): string[] {
  return [...new Set([...replays.map(([id]) => id), ...recent])];
}
