import { countBy } from 'es-toolkit';
import type { Member } from './club.ts';
import type { Partnership } from './partners-and-rivals.ts';

export interface RatingBand {
  from: number;
  /** Inclusive, as ratings are shown rounded. */
  to: number;
  players: number;
}

const BAND_WIDTHS = [10, 20, 25, 50, 100, 200, 500];
const MOST_BANDS = 9;

/** How many players are in each band of ratings, from the lowest band in use to the highest. */
export function ratingDistribution(ratings: readonly number[]): RatingBand[] {
  if (ratings.length === 0) return [];
  const shown = ratings.map(Math.round);
  const [lowest, highest] = [Math.min(...shown), Math.max(...shown)];
  const bandCount = (width: number): number =>
    Math.floor(highest / width) - Math.floor(lowest / width) + 1;
  const width = BAND_WIDTHS.find((candidate) => bandCount(candidate) <= MOST_BANDS) ?? 1000;
  return Array.from({ length: bandCount(width) }, (_, band) => {
    const from = (Math.floor(lowest / width) + band) * width;
    const to = from + width - 1;
    return { from, to, players: shown.filter((rating) => rating >= from && rating <= to).length };
  });
}

export interface DayCount {
  /** Days since 1970, by the local calendar. */
  day: number;
  games: number;
}

/** 1 January 1970 was a Thursday. */
const mondayOf = (day: number): number => day - ((day + 3) % 7);

/** Weeks from Monday, the last of which stops at `lastDay`. `days` has one item for each game. */
export function gamesByWeek(days: readonly number[], lastDay: number, weeks: number): DayCount[][] {
  const counts = countBy(days, (day) => day);
  const first = mondayOf(lastDay) - 7 * (weeks - 1);
  return Array.from({ length: weeks }, (_, week) =>
    Array.from({ length: 7 }, (_, weekday) => first + 7 * week + weekday)
      .filter((day) => day <= lastDay)
      .map((day) => ({ day, games: counts[day] ?? 0 })),
  );
}

export interface Network {
  /** In order round a circle, with regular partners side by side. */
  members: Member[];
  links: Partnership[];
}

/** The strongest partnerships among no more people than can be drawn. Give them most games first. */
export function partnerNetwork(pairs: readonly Partnership[], mostMembers: number): Network {
  const drawn = new Set<Member>();
  const links = pairs.filter(({ member, partner }) => {
    const newcomers = [member, partner].filter((person) => !drawn.has(person));
    if (drawn.size + newcomers.length > mostMembers) return false;
    for (const person of newcomers) drawn.add(person);
    return true;
  });

  const members: Member[] = [];
  const nextAfter = (last: Member | undefined): Member | undefined =>
    links
      .filter(({ member, partner }) => member === last || partner === last)
      .flatMap(({ member, partner }) => [member, partner])
      .find((person) => drawn.has(person)) ?? [...drawn][0];
  for (let next = nextAfter(undefined); next; next = nextAfter(next)) {
    members.push(next);
    drawn.delete(next);
  }
  return { members, links };
}
