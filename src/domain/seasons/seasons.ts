import { pick } from 'es-toolkit';
import type { Club } from '../club/club.ts';
import { type MissingRecord, missingFromCounts } from '../club/missing-records.ts';
import { isWithin } from '../club/period.ts';
import { type Season, seasonPeriod } from '../club/season.ts';
import { isFinished } from '../club/summary.ts';
import { compareText } from '../core/content.ts';
import type { ClubWithTournaments } from '../tournaments/in-club.ts';
import type { TournamentView } from '../tournaments/view.ts';
import { givesPlaces, isHeldIn, rowsFromEvents } from './from-events.ts';
import { rowsFromMatches } from './from-matches.ts';
import type { SeasonTable } from './table.ts';

/** Those that are not deleted, of one game or of all. The one that ends last comes first. */
export function seasonsOf({ settings: { seasons = [] } }: Club, game?: string): Season[] {
  return seasons
    .filter((season) => !season.deleted && (!game || season.game === game))
    .sort((a, b) => compareText(b.to, a.to) || compareText(b.from, a.from));
}

function inDayOrder(a: TournamentView, b: TournamentView): number {
  return (
    compareText(a.settings.date, b.settings.date) ||
    a.createdAt - b.createdAt ||
    compareText(a.id, b.id)
  );
}

export function seasonTable(club: ClubWithTournaments, season: Season): SeasonTable {
  const { game, source } = season;
  const period = seasonPeriod(season);
  const leftOut = new Set(season.leftOut);
  const fromEvents = source === 'events';
  const matches = (fromEvents ? [] : club.matches).filter(
    (match) => match.game === game && isWithin(period, match.playedAt) && isFinished(match),
  );
  const withMatches = new Set(matches.map(({ fixture }) => fixture?.tournament));
  const belongs = (view: TournamentView): boolean => {
    if (!fromEvents) return withMatches.has(view.id);
    // One that was shelved unfinished will never give places.
    if (view.game !== game || (view.archived && !givesPlaces(view))) return false;
    return isHeldIn(season, view);
  };
  const events = [...club.tournaments.values()]
    .filter((view) => !view.deleted && belongs(view))
    .sort(inDayOrder);
  const counted = events.filter(({ id }) => !leftOut.has(id));
  const isAwaited = (view: TournamentView): boolean => fromEvents && !givesPlaces(view);
  const rows = fromEvents
    ? rowsFromEvents(club, counted.filter(givesPlaces), season)
    : rowsFromMatches(
        club,
        matches.filter(({ fixture }) => !leftOut.has(fixture?.tournament ?? '')),
        season,
      );
  return {
    ...pick(season, ['id', 'name', 'game', 'from', 'to']),
    period,
    hasOpenEvent: counted.some((view) => view.started && isAwaited(view)),
    scoring: pick(season, ['source', 'places', 'takingPart', 'best', 'win', 'draw', 'loss']),
    rows,
    events: events.map((view) => ({
      id: view.id,
      ...pick(view.settings, ['name', 'date']),
      isAwaited: isAwaited(view),
      isLeftOut: leftOut.has(view.id),
    })),
  };
}

const tables = new WeakMap<ClubWithTournaments, Map<string, SeasonTable>>();

/** Worked out once for each state of the club. */
export function tableIn(club: ClubWithTournaments, season: Season): SeasonTable {
  const known = tables.get(club) ?? new Map<string, SeasonTable>();
  const table = known.get(season.id) ?? seasonTable(club, season);
  tables.set(club, known.set(season.id, table));
  return table;
}

/** The lost records without which a table could be wrong. A lost tournament's game and day are unknown. */
export function missingFromSeason(
  club: Club,
  missing: readonly MissingRecord[],
  { game, source, leftOut }: Season,
): MissingRecord[] {
  const lost = source === 'events' ? missing : missingFromCounts(club, missing, game);
  return lost.filter(({ kind, id }) => kind === 'tournament' && !leftOut.includes(id));
}
