import { meanBy } from 'es-toolkit';
import { soleWinner } from '../core/places.ts';
import { type Appearance, Career, type Totals, TREND_GAMES } from './career.ts';
import { type Club, type Member, seedOf } from './club.ts';
import { eloChanges } from './elo.ts';
import type { MissingRecord } from './missing-records.ts';
import { isFinished, type MatchSummary } from './summary.ts';

/** One game's ratings and totals. None is stored, so a correction re-rates all that follows. */
export interface Ladder {
  game: string;
  /** By member id. */
  careers: ReadonlyMap<string, Career>;
  /** The finished matches, rated or not, in order. */
  matches: MatchSummary[];
  /** Present when it has been left empty, for the lack of these records. */
  withheld?: MissingRecord[];
}

/**
 * Runs through the matches in order, and gives the careers that they leave. The appearances of the
 * `recorded` players are added to the lists that `appearancesOf` gives for them.
 */
function run(
  club: Club,
  { game, matches }: Omit<Ladder, 'careers'>,
  appearancesOf: (player: string) => Appearance[],
  recorded: readonly string[] = [],
): Map<string, Career> {
  const { start, k } = club.settings;
  // Not a Map, which would compare ids letter by letter on every lookup.
  const careers: Record<string, Career> = Object.create(null);
  const wanted = new Set(recorded);
  const enrol = (id: string, rating: number): Career => {
    const career = new Career(rating, () => appearancesOf(id));
    if (wanted.has(id)) career.record = appearancesOf(id);
    careers[id] = career;
    return career;
  };
  for (const member of club.members) {
    const career = enrol(member.id, seedOf(member, game) ?? start);
    for (const { id } of member.records) careers[id] = career;
  }

  const seated: Career[] = [];
  const ratings: number[] = [];
  const changes: number[] = [];
  // A function of its own, with counted loops: that is what the browser optimises soonest.
  const rate = (match: MatchSummary): void => {
    const { sides, places, scores } = match;
    if (ratings.length > sides.length) ratings.length = sides.length;
    for (let side = 0, next = 0; side < sides.length; side += 1) {
      const ids = sides[side] ?? [];
      let sum = 0;
      for (let seat = 0; seat < ids.length; seat += 1, next += 1) {
        const id = ids[seat] ?? '';
        // Somebody whose record is damaged was still an opponent, and has to be rated as one.
        const career = careers[id] ?? enrol(id, start);
        seated[next] = career;
        sum += career.rating;
      }
      ratings[side] = sum / ids.length;
    }
    const rated = match.standing === 'rated';
    if (rated) eloChanges(ratings, places, k, changes);
    const winner = soleWinner(places);
    for (let side = 0, next = 0; side < sides.length; side += 1) {
      const ids = sides[side] ?? [];
      const change = rated ? (changes[side] ?? 0) : 0;
      const won = side === winner;
      for (let seat = 0; seat < ids.length; seat += 1, next += 1) {
        const career = seated[next] as Career;
        if (rated) career.rate(change);
        career.count(won, scores[side] ?? 0);
        career.record?.push({ match, side, won, rated, change, rating: career.rating });
      }
    }
  };
  matches.forEach(rate);
  return new Map(Object.entries(careers));
}

export function rateGame(club: Club, game: string): Ladder {
  const matches = club.matches.filter((match) => match.game === game && isFinished(match));

  // Made on demand, since a large club has forty thousand. A profile asks for one player's only.
  const histories = new Map<string, Appearance[]>();
  const appearancesOf = (player: string): Appearance[] => {
    if (!histories.has(player)) {
      const wanted = histories.size === 0 ? [player] : [...careers.keys()];
      for (const id of wanted) histories.set(id, []);
      run(club, { game, matches }, (id) => histories.get(id) ?? [], wanted);
    }
    return histories.get(player) ?? [];
  };
  const careers = run(club, { game, matches }, appearancesOf);
  return { game, matches, careers };
}

export function careerOf({ careers }: Ladder, { id }: Member): Career {
  return careers.get(id) ?? new Career(0, () => []);
}

/** The mean of its players'. `start` is the rating of somebody that the club has not met. */
export function sideRating({ careers }: Ladder, players: readonly string[], start: number): number {
  return meanBy(players, (id) => careers.get(id)?.rating ?? start);
}

/** Undefined when the match is not rated. */
export function appearanceIn(
  { careers }: Ladder,
  match: string,
  player: string,
): Appearance | undefined {
  const found = careers.get(player)?.appearances.findLast((played) => played.match.id === match);
  return found?.rated ? found : undefined;
}

export function totalUp(appearances: readonly Appearance[]): Totals {
  let [wins, points, change] = [0, 0, 0];
  for (const appearance of appearances) {
    if (appearance.won) wins += 1;
    points += appearance.match.scores[appearance.side] ?? 0;
    change += appearance.change;
  }
  const games = appearances.length;
  return { games, wins, winRate: games > 0 ? wins / games : 0, points, change };
}

export function trendOf(appearances: readonly Appearance[]): number {
  return totalUp(appearances.filter(({ rated }) => rated).slice(-TREND_GAMES)).change;
}
