// An exported ranking holds its games. Where those come in too, they must not count on top of it.
import { type Club, type Member, seedOf } from '../../../club/club.ts';
import { careerOf, rateGame } from '../../../club/ladder.ts';
import { RATING_BOUNDS } from '../../../club/limits.ts';
import { inPlayOrder, type MatchSummary } from '../../../club/summary.ts';
import { newRecord } from '../../../core/record.ts';
import { type ImportedRanking, inForce } from '../../../records/import-log.ts';
import type { ImportJob } from './job.ts';
import type { SlicedWork } from './parsed-sheet.ts';
import type { ImportedPerson } from './resolve-players.ts';
import type { AcceptedRow } from './row-matcher.ts';
import { lineupOf } from './teams.ts';

/** A rating after some games, and the starting rating that it most likely came from. */
export interface RatingTarget extends Pick<ImportedRanking, 'rating' | 'games' | 'start'> {
  person: ImportedPerson;
}

/** An export's tenths are rounded once more when they are read. */
const CLOSE = 0.56;
const MOST_STEPS = 100;

function withSeed(member: Member, game: string, rating: number): Member {
  const seeded = newRecord(member.id, { type: 'seeded', game, rating }, 0);
  return { ...member, records: [seeded, ...member.records] };
}

/** For each target, how far short of it these starting ratings end. */
function differencesFrom(
  club: Club,
  game: string,
  targets: readonly RatingTarget[],
  seeds: number[],
): number[] {
  const seeded = targets.map(({ person }, at) => withSeed(person.member, game, seeds[at] ?? 0));
  const ids = new Set(seeded.map(({ id }) => id));
  const members = [...club.members.filter(({ id }) => !ids.has(id)), ...seeded];
  const ladder = rateGame({ ...club, members }, game);
  return targets.map(({ person, rating, games }) => {
    const career = careerOf(ladder, person.member);
    const reached =
      career.ratedGames > games
        ? career.appearances.filter(({ rated }) => rated)[games - 1]
        : career;
    return rating - (reached?.rating ?? rating);
  });
}

const isClose = (differences: readonly number[], most = CLOSE): boolean =>
  differences.every((difference) => Math.abs(difference) < most);

/**
 * The starting ratings from which the club's games lead to the targets. They are the likely ones,
 * unless games are missing or the file did not say. Where none lead there, the likely ones stand.
 */
export function* fitSeeds(
  club: Club,
  game: string,
  targets: readonly RatingTarget[],
): SlicedWork<number[]> {
  const starts = targets.map(({ start }) => start);
  let seeds = starts;
  for (let step = 0; step < MOST_STEPS; step += 1) {
    const differences = differencesFrom(club, game, targets, seeds);
    if (isClose(differences, step === 0 ? CLOSE : 0.05)) return seeds.map(Math.round);
    seeds = seeds.map((seed, at) =>
      Math.min(Math.max(seed + (differences[at] ?? 0), RATING_BOUNDS.min), RATING_BOUNDS.max),
    );
    yield;
  }
  return starts;
}

/** Whether that is a change. */
export function setSeed(
  job: ImportJob,
  person: ImportedPerson,
  game: string,
  after: number,
): boolean {
  const before = seedOf(person.member, game);
  if (after === (before ?? job.club.settings.start)) return false;
  job.people.change(person, { type: 'seeded', game, rating: after });
  job.traces.seeds.push({ player: person.member.id, game, before, after });
  return true;
}

export function setRanked(
  job: ImportJob,
  game: string,
  target: RatingTarget,
  seed: number,
): boolean {
  const { person, ...figures } = target;
  job.traces.ranked.push({ player: person.member.id, game, seed, ...figures });
  return setSeed(job, person, game, seed);
}

function summaryOf(one: AcceptedRow): MatchSummary {
  const { id, game, playedAt, sequence, teams, outcome } = one;
  const sides = teams.map((team) => lineupOf(team).players);
  const { places, scores } = outcome;
  const played = { id, playedAt, sequence, sides, places, scores };
  return { ...played, game: game.id, standing: 'rated', endedAt: playedAt, revisions: [] };
}

/** Puts back the starting ratings that an earlier import of rankings set in place of these games. */
export function* refitRatings(job: ImportJob, accepted: readonly AcceptedRow[]): SlicedWork<void> {
  const { club, people } = job;
  const ranked = inForce(job.imports).flatMap((imported) => imported.ranked);
  for (const game of new Set(ranked.map((one) => one.game))) {
    const coming = accepted.filter(
      (one) => one.game.id === game && one.rated !== false && one.forfeiting.length === 0,
    );
    const playing = new Set(coming.flatMap(({ teams }) => teams.flatMap((team) => team.people)));
    const before = rateGame(club, game);
    const waiting = new Map<ImportedPerson, RatingTarget>();
    for (const { player, game: its, seed, ...figures } of ranked) {
      const person = its === game ? people.withId(player) : undefined;
      if (!person || !playing.has(person)) continue;
      const isSet = (seedOf(person.member, game) ?? club.settings.start) === seed;
      const lacksGames = careerOf(before, person.member).ratedGames < figures.games;
      if (isSet && lacksGames) waiting.set(person, { person, ...figures });
    }
    const targets = [...waiting.values()];
    if (targets.length === 0) continue;

    const after = {
      ...club,
      matches: club.matches.concat(coming.map(summaryOf)).sort(inPlayOrder),
    };
    const starts = targets.map(({ start }) => start);
    // Another file's games are later ones, unless they give just these ratings.
    const areHeld =
      coming.some(({ row }) => row.isExported) ||
      isClose(differencesFrom(after, game, targets, starts));
    const seeds = areHeld ? yield* fitSeeds(after, game, targets) : [];
    for (const [at, seed] of seeds.entries())
      setRanked(job, game, targets[at] as RatingTarget, seed);
  }
}
