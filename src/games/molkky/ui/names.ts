import { molkkyText } from '../../../i18n/molkky.ts';
import type { Side } from '../../game-ui.ts';
import type { MolkkyEntry } from '../rules/entries.ts';
import { type MolkkyState, type SideState, sideAt, throwerOf } from '../rules/state.ts';

export function nameOf(sides: readonly Side[], side: number): string {
  return sides[side]?.name ?? '';
}

export function isTeam(sides: readonly Side[], side: number): boolean {
  return (sides[side]?.players.length ?? 0) > 1;
}

export function playerAt(sides: readonly Side[], side: number, seat: number): string {
  return sides[side]?.players[seat] ?? nameOf(sides, side);
}

/** The team-mate who takes a side's next throw. */
export function throwerName(state: MolkkyState, sides: readonly Side[], side: number): string {
  return playerAt(sides, side, throwerOf(sideAt(state, side)));
}

/** The player where an entry has one, else its side. */
export function whoOf(entry: MolkkyEntry, sides: readonly Side[]): string {
  if (!('side' in entry)) return '';
  const seat = 'player' in entry ? entry.player : undefined;
  return seat === undefined ? nameOf(sides, entry.side) : playerAt(sides, entry.side, seat);
}

/** For a side all of whose players have left. */
export function leftWord({ sittingOut }: SideState): string {
  return molkkyText.tags[sittingOut?.length ? 'satOut' : 'retired'];
}
