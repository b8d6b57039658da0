import type { MissingRecord } from '../../domain/club/missing-records.ts';
import type { Season, SeasonSettings } from '../../domain/club/season.ts';
import { changedSettings } from '../../domain/seasons/draft.ts';
import { missingFromSeason, seasonsOf, tableIn } from '../../domain/seasons/seasons.ts';
import type { SeasonTable } from '../../domain/seasons/table.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { newId } from '../clock-and-ids.ts';
import { missingRecords } from './missing-records.ts';
import { changeSettings } from './settings.ts';

export interface ShownTable extends SeasonTable {
  /** The records for the lack of which it has been left without rows. */
  withheld: MissingRecord[];
}

/** Without rows while a record that it depends on cannot be read, so that no wrong champion gets out. */
export function tableOf(club: ClubWithTournaments, season: Season): ShownTable {
  const withheld = missingFromSeason(club, missingRecords(), season);
  return { ...tableIn(club, season), withheld, ...(withheld.length > 0 && { rows: [] }) };
}

export function tablesOf(club: ClubWithTournaments, game?: string): ShownTable[] {
  return seasonsOf(club, game).map((season) => tableOf(club, season));
}

export function addSeason(settings: SeasonSettings, onSaved: (id: string) => void): void {
  const season = newId();
  changeSettings([{ type: 'seasonAdded', season, settings }], () => onSaved(season));
}

/** `onSaved` gets a function that undoes the change, unless nothing has changed. */
export function amendSeason(
  before: Season,
  after: SeasonSettings,
  onSaved: (undo?: () => void) => void,
): void {
  const settings = changedSettings(before, after);
  if (Object.keys(settings).length === 0) {
    onSaved();
    return;
  }
  const amendment = { type: 'seasonAmended', season: before.id } as const;
  const undo = (): void =>
    changeSettings([{ ...amendment, settings: changedSettings(after, before) }]);
  changeSettings([{ ...amendment, settings }], () => onSaved(undo));
}

export function countEvent(season: string, tournament: string, counts: boolean): void {
  changeSettings([{ type: 'seasonEventSet', season, tournament, counts }]);
}

export function deleteSeason(season: string, onSaved: () => void): void {
  changeSettings([{ type: 'seasonDeleted', season }], onSaved);
}

export function restoreSeason(season: string): void {
  changeSettings([{ type: 'seasonRestored', season }]);
}
