import type { Member } from '../../../club/club.ts';
import type { Ladder } from '../../../club/ladder.ts';
import type { Seconds } from '../../../core/record.ts';
import type { ClubWithTournaments } from '../../../tournaments/in-club.ts';
import type { CsvCell } from '../csv.ts';
import { dayAt, makeDate, type ZoneAt } from '../dates.ts';
import type { SheetGame } from '../game-sheet.ts';

/** A header, and the rows under it. */
export type ExportSheet = CsvCell[][];

/** What an export is made from. */
export interface ExportScope {
  club: ClubWithTournaments;
  games: readonly SheetGame[];
  ladderOf(game: string): Ladder;
  zoneAt: ZoneAt;
  /** Member ids, to export only what concerns these people. */
  only?: ReadonlySet<string>;
}

export function isWanted({ only }: ExportScope, member: Member | undefined): boolean {
  return !only || only.has(member?.id ?? '');
}

/** Somebody whose record is damaged was still an opponent, and needs a name to come back under. */
export function nameOf({ club }: ExportScope, id: string): string {
  return club.memberOf.get(id)?.name ?? `Player ${id}`;
}

export function personId({ club }: ExportScope, id: string): string {
  return club.memberOf.get(id)?.id ?? id;
}

export function dateOf({ zoneAt }: ExportScope, at: Seconds): string {
  return makeDate(dayAt(at, zoneAt));
}

export function toTenths(value: number): number {
  return Math.round(value * 10) / 10 || 0;
}
