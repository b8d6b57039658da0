import type { JSX } from 'preact';
import { EmptyState, Section } from '../../../components/Page.tsx';
import { Paged } from '../../../components/Paged.tsx';
import type { League } from '../../../domain/tournaments/draw.ts';
import { isAnnulledMatch } from '../../../domain/tournaments/endings/annulling.ts';
import {
  type Fixture,
  isBye,
  opponentsOf,
  placeOf,
  pointsOf,
} from '../../../domain/tournaments/fixture.ts';
import { isPaired } from '../../../domain/tournaments/settings.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { endingText } from '../../../i18n/endings.ts';
import {
  tournamentTableText as t,
  tournamentPlayText,
  tournamentText,
} from '../../../i18n/tournaments.ts';
import type { ShownProps } from '../scope.ts';
import { entrantName, resultText } from '../words.ts';
import { leagueName, Standings } from './Standings.tsx';

const PAGE_SIZE = 32;

type FixtureSide = [fixture: Fixture, side: number];

/** Each row's matches, by the number of the column that they go in. */
function meetingsOf(
  fixtures: readonly Fixture[],
  rows: readonly Entrant[],
  columnOf: (meeting: FixtureSide) => number,
): Map<Entrant, FixtureSide[][]> {
  const grid = new Map(rows.map((entrant): [Entrant, FixtureSide[][]] => [entrant, []]));
  for (const fixture of fixtures) {
    for (const [side, { entrants }] of fixture.sides.entries()) {
      for (const cells of (entrants ?? []).map((entrant) => grid.get(entrant))) {
        if (!cells) continue;
        const column = columnOf([fixture, side]);
        cells[column] = [...(cells[column] ?? []), [fixture, side]];
      }
    }
  }
  return grid;
}

interface CrossTableProps extends ShownProps {
  league: League;
  label: string;
  onOpen?: (fixture: Fixture) => void;
}

/** Everybody against everybody or, where not all meet, against each round. */
function CrossTable({
  scope: { club, view },
  league,
  label,
  onOpen,
}: CrossTableProps): JSX.Element {
  const fixtures = league.fixtures.filter(({ stage }) => stage.kind === 'table');
  const byRound = isPaired(view.settings.format);
  const inHeats = view.settings.format === 'heats';
  const places = new Map(league.standings.map(({ entrant, place }) => [entrant, place]));
  const opponents = (meeting: FixtureSide): number[] =>
    opponentsOf(...meeting).map((entrant) => places.get(entrant) ?? 0);
  const columnOf = (meeting: FixtureSide): number =>
    byRound ? meeting[0].drawnRound : (opponents(meeting)[0] ?? 0);
  const columns = byRound
    ? [...new Set(fixtures.map(({ drawnRound }) => drawnRound))]
    : [...places.values()];

  const cell = (meeting: FixtureSide): JSX.Element => {
    const [fixture, side] = meeting;
    const { result } = fixture;
    const isAnnulled = isAnnulledMatch(view.settings, fixture);
    const mark =
      result &&
      !isAnnulled &&
      (result.winner === side
        ? 'won'
        : result.by === 'play' && placeOf(result, side) === 1
          ? 'drawn'
          : 'lost');
    const inHeat = inHeats && result?.by === 'play' && !isAnnulled && (
      <>
        <b>{tournamentText.ordinal(placeOf(result, side))}</b> {pointsOf(result, side)}
      </>
    );
    const content = inHeat || (
      <>
        {mark && <b>{t.marks[mark]}</b>}{' '}
        {result ? resultText(result, side) : tournamentText.round(fixture.round)}
        {isAnnulled && <small> {endingText.annulledMatch}</small>}
        {byRound && !isBye(fixture) && !inHeats && <small> {t.against(opponents(meeting))}</small>}
      </>
    );
    return onOpen && !isBye(fixture) ? (
      <button
        key={fixture.id}
        type="button"
        data-mark={mark || undefined}
        onClick={() => onOpen(fixture)}
      >
        {content}
      </button>
    ) : (
      <div key={fixture.id} data-mark={mark || undefined}>
        {content}
      </div>
    );
  };

  const table = (rows: readonly Entrant[]): JSX.Element => (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
    <div class="cross-table" tabIndex={0}>
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col">{t.name}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {byRound ? tournamentText.round(column) : column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...meetingsOf(fixtures, rows, columnOf)].map(([entrant, cells]) => (
            <tr key={entrant.id}>
              <th scope="row">
                <span>
                  {places.get(entrant)}. <bdi>{entrantName(club, entrant)}</bdi>
                </span>
              </th>
              {columns.map((column) => (
                <td key={column}>{cells[column]?.map(cell)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
  return (
    <Paged label={label} items={[...places.keys()]} size={PAGE_SIZE}>
      {table}
    </Paged>
  );
}

export function Tables({ scope, onOpen }: Omit<CrossTableProps, 'league' | 'label'>): JSX.Element {
  const { view } = scope;
  if (view.fixtures.length === 0) {
    return (
      <EmptyState
        icon="sheet"
        title={tournamentPlayText.noRounds}
        help={tournamentPlayText.noRoundsHelp}
      />
    );
  }
  return (
    <>
      <Standings scope={scope} />
      <div class="tournament-tables">
        {view.leagues.map((league, group) => {
          const label =
            view.settings.format === 'groups'
              ? t.crossTableOf(leagueName(view, group))
              : t.crossTable;
          return (
            <Section key={group} title={label}>
              <CrossTable scope={scope} league={league} label={label} onOpen={onOpen} />
            </Section>
          );
        })}
      </div>
      {view.settings.format !== 'heats' && <p class="text-muted text-sm">{t.crossHelp}</p>}
    </>
  );
}
