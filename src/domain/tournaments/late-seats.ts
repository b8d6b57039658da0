import type { PersonOf } from '../core/player.ts';
import { bracketSize, seedOrder } from './bracket.ts';
import type { FixtureMatch } from './fixture.ts';
import { dealGroups, hasRecordByes, LOWER_PREFIX } from './groups.ts';
import { groupCount } from './settings.ts';
import { followsFirstRound } from './side-brackets.ts';
import type { TournamentState } from './state.ts';
import type { Entrant } from './tournament.ts';

/** What has been played, which outweighs what was planned on a phone that had not seen it. */
export interface PlayedResults {
  /** Those that may count, in the order in which they have a claim to. */
  matches: readonly FixtureMatch[];
  /** Void and removed ones. They still show where an entrant sat. */
  former: readonly FixtureMatch[];
  personOf: PersonOf;
}

function playedBy(
  entrant: Entrant | undefined,
  personOf: PersonOf,
): (match: FixtureMatch) => boolean {
  const people = new Set(entrant?.lineups.flat().map(personOf));
  return ({ sides }) => sides.some((side) => side.every((id) => people.has(personOf(id))));
}

export function playInId(seat: number): string {
  return `p${seat + 1}`;
}

/**
 * For each seed of a bracket, who sits there. A late entry has the bye that it was given. Where two
 * phones gave one bye away, the other entry gets another or, failing that, the two play for it.
 */
export function seatBracket(
  { entrants, field }: TournamentState,
  played: PlayedResults,
): Entrant[][] {
  const size = bracketSize(field);
  const seats = Array.from({ length: size }, (_, seat) =>
    seat < field ? entrants.slice(seat, seat + 1) : [],
  );
  const waiting = new Set(entrants.slice(field));
  if (waiting.size === 0) return seats;

  const { matches, former, personOf } = played;
  const lines = seedOrder(size);
  const byes = [...seats.keys()].slice(field);
  const positionOf = (seat: number): number => Math.floor(lines.indexOf(seat) / 2);
  const firstRoundId = (seat: number): string => `w1-${positionOf(seat) + 1}`;
  const holds = (seat: number, count: number): boolean => seats[seat]?.length === count;
  const give = (entrant: Entrant, seat: number | undefined): void => {
    if (seat !== undefined && waiting.delete(entrant)) seats[seat]?.push(entrant);
  };
  const seatWherePlayed = (
    some: readonly FixtureMatch[],
    idOf: (seat: number) => string,
    room: number,
  ): void => {
    const seatOf = new Map(byes.map((seat) => [idOf(seat), seat]));
    for (const match of some) {
      const seat = seatOf.get(match.fixture);
      if (seat === undefined) continue;
      for (const entrant of waiting) {
        const hasRoom = (seats[seat]?.length ?? room) < room;
        if (hasRoom && playedBy(entrant, personOf)(match)) give(entrant, seat);
      }
    }
  };
  for (const some of [matches, former]) {
    seatWherePlayed(some, playInId, 2);
    seatWherePlayed(some, firstRoundId, 1);
  }

  const hasPlayed = (entrant: Entrant | undefined): boolean =>
    matches.some(playedBy(entrant, personOf));
  // The loser of the new match needs a line in a side bracket, unless that is somebody who has left.
  const isLineTaken = (seat: number): boolean =>
    !entrants[size - 1 - seat]?.withdrawal &&
    matches.some(({ fixture }) => followsFirstRound(fixture, positionOf(seat), size));
  const opponentWaits = (seat: number): boolean =>
    !hasPlayed(entrants[size - 1 - seat]) && !isLineTaken(seat);
  // Somebody who has left gives a walkover, which undoes nothing that was played since.
  const isOpenTo = ({ withdrawal }: Entrant, seat: number): boolean =>
    holds(seat, 0) && (withdrawal !== null || opponentWaits(seat));
  for (const entrant of waiting) {
    give(
      entrant,
      byes.find((seat) => seat === entrant.seat && isOpenTo(entrant, seat)),
    );
  }
  for (const entrant of waiting)
    give(
      entrant,
      byes.find((seat) => isOpenTo(entrant, seat)),
    );
  const canShare = (seat: number): boolean =>
    holds(seat, 1) && opponentWaits(seat) && !hasPlayed(seats[seat]?.[0]);
  for (const entrant of waiting) give(entrant, byes.find(canShare));
  return seats;
}

/** Each group's members, without a late entry that would reopen a group whose knockout has begun. */
export function seatGroups(
  { entrants, settings, field }: TournamentState,
  played: PlayedResults,
): Entrant[][] {
  const { matches, former, personOf } = played;
  const knockouts = matches.filter(({ fixture }) => /^w\d+-\d+$/.test(fixture));
  const isYetToPlay = (entrant: Entrant): boolean =>
    entrant.lateOrder > 0 &&
    !entrant.withdrawal &&
    ![...matches, ...former].some(playedBy(entrant, personOf));
  const count = groupCount(settings, field);
  // A bracket that is seated by record has waited for every group.
  const haveAllMovedOn =
    (knockouts.length > 0 && hasRecordByes(settings, count)) ||
    matches.some(({ fixture }) => fixture.startsWith(LOWER_PREFIX));
  return dealGroups(entrants, count).map((members) => {
    const late = members.filter(isYetToPlay);
    const hasMovedOn = (member: Entrant): boolean =>
      knockouts.some(playedBy(member, personOf)) ||
      (haveAllMovedOn && !late.includes(member) && member.withdrawal?.placed !== false);
    const isClosed = late.length > 0 && members.some(hasMovedOn);
    return isClosed ? members.filter((member) => !late.includes(member)) : members;
  });
}
