/**
 * Results in one line, such as "a>b ab=cd c>a>b". A letter is a player, and letters that stand
 * together are a side. `>` means "was placed above" and `=` "tied with".
 */
import fc from 'fast-check';
import { buildClub } from '../../../src/domain/club/club.ts';
import { careerOf, rateGame } from '../../../src/domain/club/ladder.ts';
import { NO_SETTINGS } from '../../../src/domain/club/settings.ts';
import { appendEvents } from '../../../src/domain/core/record.ts';
import { byId, player } from './players.ts';

export const DAY_ONE = 1_750_000_000;
export const LETTERS = [...'abcdef'];

export const SINGLES = {
  sides: { min: 2, max: 24 },
  players: { min: 1, max: 6 },
  maxSets: 5,
  maxScore: 200,
  allowsTie: () => false,
};

export const PAIRS = {
  sides: { min: 2, max: 2 },
  players: { min: 2, max: 2 },
  maxSets: 1,
  maxScore: 99,
  allowsTie: () => true,
};

/** One a day, with the ids m0, m1 and so on. A side scores 50 for first place and 10 less for each below. */
export function results(line) {
  return (line.match(/\S+/g) ?? []).map((word, number) => {
    const tiers = word.split('>').map((tier) => tier.split('='));
    const places = tiers.flatMap((tier, at) =>
      tier.map(() => 1 + tiers.slice(0, at).flat().length),
    );
    const playedAt = DAY_ONE + number * 86_400;
    return {
      id: `m${number}`,
      game: 'molkky',
      standing: 'rated',
      playedAt,
      sequence: number,
      endedAt: playedAt,
      sides: tiers.flat().map((side) => [...side]),
      places,
      scores: places.map((place) => 60 - 10 * place),
      revisions: [],
    };
  });
}

/** Players a to f, called A to F. A record in `players` replaces the one with its id. */
export function clubOf(matches, { players = [], settings = [] } = {}) {
  const everybody = LETTERS.map((id) => player(id, id.toUpperCase()));
  return buildClub(
    typeof matches === 'string' ? results(matches) : matches,
    byId(...everybody, ...players),
    appendEvents(NO_SETTINGS, settings, 0),
  );
}

export function withEvents(id, ...changes) {
  return appendEvents(player(id, id.toUpperCase()), changes, 200);
}

/** To two decimals, for those who have had a rated game. */
export function ratingsOf(club, game = 'molkky') {
  const ladder = rateGame(club, game);
  return Object.fromEntries(
    club.members
      .map((member) => [member.id, careerOf(ladder, member)])
      .filter(([, { ratedGames }]) => ratedGames > 0)
      .map(([id, { rating }]) => [id, Math.round(rating * 100) / 100]),
  );
}

const singlesWord = fc
  .tuple(
    fc.shuffledSubarray(LETTERS, { minLength: 2 }),
    fc.infiniteStream(fc.constantFrom('>', '>', '=')),
  )
  .map(([ids, signs]) => ids.reduce((word, id) => word + signs.next().value + id));

export const anyResults = fc
  .array(singlesWord, { maxLength: 25 })
  .map((words) => results(words.join(' ')));
