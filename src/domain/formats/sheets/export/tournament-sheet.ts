import { compareText } from '../../../core/content.ts';
import { type Lineup, mapTournamentPlayers } from '../../../tournaments/tournament.ts';
import { ID, logField, makeIds, PLAYER_IDS, upTo } from '../fields.ts';
import { makeLineups } from '../lineup.ts';
import { makeLogCells } from '../tournament-log.ts';
import { FORMAT_WORDS, TOURNAMENT_STATUS_WORDS, YES_NO } from '../words.ts';
import { type ExportScope, type ExportSheet, isWanted, nameOf, personId } from './scope.ts';

const HEADER = [
  'Name',
  'Date',
  'Game',
  'Format',
  'Status',
  'Rounds',
  'Courts',
  'Rated',
  'Champion',
  'Entrants',
  ID,
  PLAYER_IDS,
];

export function tournamentsSheet(scope: ExportScope): ExportSheet {
  const { tournaments, memberOf } = scope.club;
  const named = (lineups: readonly Lineup[]): string =>
    makeLineups(
      lineups.map(({ name, players }) => ({
        name,
        players: players.map((id) => nameOf(scope, id)),
      })),
    );
  const rows = [...tournaments.values()]
    .map((view) => ({ view, players: view.entrants.flatMap((entrant) => entrant.players) }))
    .filter(
      ({ view, players }) =>
        !view.deleted && (!scope.only || players.some((id) => isWanted(scope, memberOf.get(id)))),
    )
    .sort((a, b) => compareText(a.view.settings.date, b.view.settings.date))
    .map(({ view, players }) => [
      view.settings.name,
      view.settings.date,
      scope.games.find(({ id }) => id === view.game)?.title ?? view.game,
      FORMAT_WORDS.write(view.settings.format),
      TOURNAMENT_STATUS_WORDS.write(view.archived ? 'archived' : view.status),
      view.settings.rounds,
      view.settings.courts,
      YES_NO.write(view.settings.rated ? 'yes' : 'no'),
      named(view.champion ? [view.champion] : []),
      named(view.entrants),
      makeIds([view.id]),
      makeIds(players.map((id) => personId(scope, id))),
      ...makeLogCells(mapTournamentPlayers(view.log, (id) => personId(scope, id))),
    ]);
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), HEADER.length + 1);
  return [
    [...HEADER, ...upTo(width - HEADER.length).map(logField)],
    ...rows.map((row) => upTo(width).map((column) => row[column - 1] ?? null)),
  ];
}
