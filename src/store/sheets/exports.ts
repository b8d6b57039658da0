import { hasDemo, isDemoMatch } from '../../domain/club/club.ts';
import { makeCsv } from '../../domain/formats/sheets/csv.ts';
import {
  partnershipsSheet,
  playersSheet,
  rankingsSheet,
  reportSheet,
} from '../../domain/formats/sheets/export/club-sheets.ts';
import {
  exportedMatches,
  type MatchDetails,
  matchesSheet,
  moveRows,
  movesHeader,
} from '../../domain/formats/sheets/export/match-sheets.ts';
import {
  dateOf,
  type ExportScope,
  type ExportSheet,
} from '../../domain/formats/sheets/export/scope.ts';
import { tournamentsSheet } from '../../domain/formats/sheets/export/tournament-sheet.ts';
import type { GameSheet, SheetGame } from '../../domain/formats/sheets/game-sheet.ts';
import { heldBy } from '../../domain/records/without-demo.ts';
import type { ClubWithTournaments } from '../../domain/tournaments/in-club.ts';
import { zoneAt } from '../../platform/calendar.ts';
import { datedFileName, download } from '../../platform/download.ts';
import { readPreference, writePreference } from '../../platform/preferences.ts';
import { now } from '../clock-and-ids.ts';
import { ladderOf, visitMatches } from '../club/club.ts';

export type Separator = ',' | ';';

/** Excel splits on semicolons wherever numbers are written with a decimal comma. */
export function separator(): Separator {
  const usual = (1.5).toLocaleString().includes(',') ? ';' : ',';
  return (readPreference('separator') ?? usual) === ';' ? ';' : ',';
}

export function setSeparator(chosen: Separator): void {
  writePreference('separator', chosen);
}

export function downloadSheet(name: string, sheet: ExportSheet): void {
  download(
    new File([makeCsv(sheet, separator())], datedFileName(name, 'csv'), { type: 'text/csv' }),
  );
}

/** As in a backup, the demo stays behind, except what a real game or a tournament needs of it. */
function withoutDemo(club: ClubWithTournaments): ClubWithTournaments {
  if (!hasDemo(club)) return club;
  const held = heldBy([...club.tournaments.values()].map(({ log }) => log));
  const matches = club.matches.filter((match) => !isDemoMatch(club, match) || held.holds(match));
  const needed = new Set(matches.flatMap(({ sides }) => sides.flat()).concat(held.players));
  return {
    ...club,
    matches,
    members: club.members.filter(({ id, demo }) => !demo || needed.has(id)),
  };
}

export function exportScope(
  whole: ClubWithTournaments,
  games: readonly SheetGame[],
  only?: ReadonlySet<string>,
): ExportScope {
  const club = withoutDemo(whole);
  return { club, games, only, zoneAt, ladderOf: (game) => ladderOf(club, game) };
}

async function matches(scope: ExportScope): Promise<ExportSheet> {
  const details = new Map<string, MatchDetails>();
  await visitMatches(
    exportedMatches(scope).map(({ id }) => id),
    ({ id, setup, outcome, forcedEnd, rated }) =>
      details.set(id, { setup, outcome, forcedEnd, rated }),
  );
  return matchesSheet(scope, details);
}

export async function movesSheet(
  scope: ExportScope,
  game: string,
  moves: GameSheet['moves'],
): Promise<ExportSheet> {
  const ids = exportedMatches(scope).flatMap((match) =>
    match.game === game && match.standing !== 'void' ? match.id : [],
  );
  const rows = new Map<string, ExportSheet>();
  await visitMatches(ids, (view) => rows.set(view.id, moveRows(scope, moves, view)));
  return [movesHeader(moves), ...ids.flatMap((id) => rows.get(id) ?? [])];
}

export const EXPORTS = {
  players: playersSheet,
  matches,
  tournaments: tournamentsSheet,
  rankings: rankingsSheet,
  partnerships: partnershipsSheet,
  report: (scope) => reportSheet(scope, dateOf(scope, now())),
} satisfies Record<string, (scope: ExportScope) => ExportSheet | Promise<ExportSheet>>;
