import type { MatchSummary } from '../../../club/summary.ts';
import type { MatchView } from '../../../core/fold.ts';
import type { Fixture } from '../../../tournaments/fixture.ts';
import type { CsvCell } from '../csv.ts';
import { makeMoment } from '../dates.ts';
import {
  CHECK,
  FIXTURE,
  ID,
  LONERS,
  makeIds,
  namesCheck,
  PLAYER_IDS,
  placeField,
  resultCheck,
  scoreField,
  setsField,
  sideField,
  upTo,
} from '../fields.ts';
import type { GameSheet } from '../game-sheet.ts';
import { makeLineups } from '../lineup.ts';
import { YES_NO } from '../words.ts';
import { type ExportScope, type ExportSheet, isWanted, nameOf, personId } from './scope.ts';

/** The matches that have a result, void ones too, in the order in which they count. */
export function exportedMatches(scope: ExportScope): MatchSummary[] {
  const { matches, memberOf } = scope.club;
  return matches.filter(
    ({ standing, sides }) =>
      ['rated', 'unrated', 'forfeited', 'void'].includes(standing) &&
      sides.some((ids) => ids.some((id) => isWanted(scope, memberOf.get(id)))),
  );
}

/** What a summary leaves out of a match. */
export type MatchDetails = Pick<MatchView, 'setup' | 'outcome' | 'forcedEnd' | 'rated'>;

export function matchesSheet(
  scope: ExportScope,
  details: ReadonlyMap<string, MatchDetails>,
): ExportSheet {
  const matches = exportedMatches(scope);
  const sides = upTo(matches.reduce((most, match) => Math.max(most, match.sides.length), 2));
  const hasSets = [...details.values()].some(({ outcome }) => (outcome.sets?.length ?? 0) > 1);
  const hasVoid = matches.some(({ standing }) => standing === 'void');
  const hasLoners = matches.some(({ id }) => details.get(id)?.outcome.loners);
  const fixtures = new Map<string, Fixture>();
  for (const view of scope.club.tournaments.values()) {
    for (const fixture of view.fixtures) if (fixture.match) fixtures.set(fixture.match.id, fixture);
  }

  const rowOf = (match: MatchSummary): CsvCell[] => {
    const { setup, outcome, forcedEnd } = details.get(match.id) ?? {};
    const held = scope.club.tournaments.get(match.fixture?.tournament ?? '');
    const tournament = held?.deleted ? undefined : held;
    const fixture = tournament && fixtures.get(match.id);
    const place = fixture ?? match.fixture;
    const sets = outcome?.sets ?? [];
    // A forfeit or a void match has to keep the setting, for when it is corrected or restored.
    const rated = forcedEnd?.type === 'forfeited' ? setup?.rated : details.get(match.id)?.rated;
    const sideCells = (side: number): CsvCell[] => {
      const players = match.sides[side]?.map((id) => nameOf(scope, id));
      return [
        players ? makeLineups([{ name: setup?.names?.[side] ?? null, players }]) : null,
        match.scores[side] ?? null,
        ...(hasSets
          ? [players && sets.length > 1 ? sets.map((set) => set[side]).join(' | ') : null]
          : []),
        match.places[side] ?? null,
      ];
    };
    return [
      ...makeMoment(match.playedAt, scope.zoneAt),
      scope.games.find(({ id }) => id === match.game)?.title ?? match.game,
      tournament?.settings.name ?? null,
      fixture?.round ?? null,
      YES_NO.write(rated ? 'yes' : 'no'),
      ...sides.flatMap((number) => sideCells(number - 1)),
      forcedEnd?.type === 'forfeited'
        ? forcedEnd.sides.map((side) => sideField(side + 1)).join(', ')
        : null,
      ...(hasVoid ? [match.standing === 'void' ? YES_NO.write('yes') : null] : []),
      makeIds([match.id]),
      makeIds(match.sides.flat().map((id) => personId(scope, id))),
      tournament && place ? `${makeIds([tournament.id])} ${place.id}` : null,
      ...(hasLoners ? [outcome?.loners?.map((side) => side.join(' ')).join(' | ') ?? null] : []),
      `${resultCheck(match)} ${namesCheck(match.sides.flat().map((id) => nameOf(scope, id)))}`,
    ];
  };
  const perSide = sides.flatMap((side) => [
    sideField(side),
    scoreField(side),
    ...(hasSets ? [setsField(side)] : []),
    placeField(side),
  ]);
  return [
    [
      'Date',
      'Time',
      'Game',
      'Event',
      'Round',
      'Rated',
      ...perSide,
      'Forfeit',
      ...(hasVoid ? ['Void'] : []),
      ID,
      PLAYER_IDS,
      FIXTURE,
      ...(hasLoners ? [LONERS] : []),
      CHECK,
    ],
    ...matches.map(rowOf),
  ];
}

export function movesHeader({ columns }: GameSheet['moves']): CsvCell[] {
  return ['Date', 'Time', 'Number', ...columns, ID];
}

/** A row for each entry that counts, as corrected. */
export function moveRows(
  scope: ExportScope,
  moves: GameSheet['moves'],
  { id, setup, steps }: MatchView,
): ExportSheet {
  const names = setup.sides.map((ids) => ids.map((player) => nameOf(scope, player)));
  const rows: ExportSheet = [];
  for (const step of steps) {
    const cells = step.struck ? null : moves.row(step, names);
    if (cells)
      rows.push([...makeMoment(step.at, scope.zoneAt), rows.length + 1, ...cells, makeIds([id])]);
  }
  return rows;
}
