import type { JSX } from 'preact';
import { pointsOf } from '../../../domain/tournaments/fixture.ts';
import { lonersOf } from '../../../domain/tournaments/loners.ts';
import { type PlayerSeat, roundsOfPlayers } from '../../../domain/tournaments/player-rounds.ts';
import { activeEntrants } from '../../../domain/tournaments/state.ts';
import type { Entrant } from '../../../domain/tournaments/tournament.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { progressiveText as t } from '../../../i18n/night.ts';
import { matchText } from '../../../i18n/play.ts';
import {
  tournamentPlayText,
  tournamentTableText,
  tournamentText,
} from '../../../i18n/tournaments.ts';
import type { ScopeProps } from '../scope.ts';
import { entrantName, isAtTables, joined, placeName, subtitleOf } from '../words.ts';
import './tally-cards.css';

interface TallyCardProps extends ScopeProps {
  entrant: Entrant;
  seats: readonly (PlayerSeat | undefined)[];
}

function TallyCard({ scope: { club, view }, entrant, seats }: TallyCardProps): JSX.Element {
  const { columns } = tournamentTableText;
  const hasLoners = view.context.formatOf(view.settings.options).lonerScore !== undefined;
  const boxes = [columns.points, columns.won, ...(hasLoners ? [columns.loners] : [])];
  const cells = ({ fixture, side }: PlayerSeat): JSX.Element => {
    const { result, sides, court } = fixture;
    const partners = (sides[side]?.entrants ?? []).filter((other) => other !== entrant);
    const known =
      result?.by === 'play'
        ? [pointsOf(result, side), Number(result.winner === side), lonersOf(fixture, side, entrant)]
        : [];
    return (
      <>
        <td>{view.settings.placeNames?.[court - 1] ? placeName(view, court) : court}</td>
        <td>
          <bdi>{matchText.team(partners.map((one) => entrantName(club, one)))}</bdi>
        </td>
        {boxes.map((box, index) => (
          <td key={box}>{known[index]}</td>
        ))}
      </>
    );
  };
  return (
    <article class="tally-card">
      <h2 class="font-bold text-xl">
        <bdi>{entrantName(club, entrant)}</bdi>
      </h2>
      <p class="text-xs">{joined(view.settings.name, subtitleOf(view))}</p>
      <table>
        <thead>
          <tr>
            {[
              tournamentPlayText.round,
              isAtTables(view.game) ? tournamentText.tableWord : tournamentPlayText.court,
              t.partner,
              ...boxes,
            ].map((label) => (
              <th key={label} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {view.rounds.map(({ number }, index) => {
            const seat = seats[index];
            return (
              <tr key={number}>
                <td>{number}</td>
                {seat ? cells(seat) : <td colSpan={boxes.length + 2}>{t.sitsOut}</td>}
              </tr>
            );
          })}
          <tr>
            <th scope="row" colSpan={3}>
              {t.total}
            </th>
            {boxes.map((box) => (
              <td key={box} />
            ))}
          </tr>
        </tbody>
      </table>
    </article>
  );
}

/** A card for each player to carry from table to table, in the order of their names. */
export function TallyCards({ scope }: ScopeProps): JSX.Element {
  const { club, view } = scope;
  const roundsOf = roundsOfPlayers(view);
  const players = activeEntrants(view).sort((a, b) =>
    compareNames(entrantName(club, a), entrantName(club, b)),
  );
  return (
    <div class="grid grid-cols-2">
      {players.map((entrant) => (
        <TallyCard key={entrant.id} scope={scope} entrant={entrant} seats={roundsOf(entrant)} />
      ))}
    </div>
  );
}
