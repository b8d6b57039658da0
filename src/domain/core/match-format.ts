/** How a match between two sides is decided under some options. */
export interface MatchFormat {
  /** The most sets that are played; 1 for a game without sets. */
  sets: number;
  /** Whether the side with most sets wins, or the one with most points over all of them. */
  decidedBy: 'sets' | 'points';
  /** The most that a side can score in a set. */
  maxScore: number;
  /** What a side is credited in each set that it wins without playing. */
  walkoverScore: number;
  /** Below this a side can lose while ahead, by going out or resigning. Absent if it never can. */
  safeScore?: number;
  /** Whether the rules break a tie, so that a level score still has a winner. */
  breaksTies: boolean;
  /** How long it usually takes, for a timetable. */
  minutes?: number;
  /** What a hand that is won alone scores. Absent unless each player's are counted. */
  lonerScore?: number;
}

export function setsToWin({ sets, decidedBy }: MatchFormat): number {
  return decidedBy === 'sets' ? Math.floor(sets / 2) + 1 : sets;
}

/** For a game that says nothing else: one score a side, and the higher wins. */
const PLAIN: MatchFormat = {
  sets: 1,
  decidedBy: 'points',
  maxScore: 999,
  walkoverScore: 0,
  breaksTies: false,
};

export function matchFormatOf(
  rules: { matchFormat?(options: unknown): Partial<MatchFormat> } | undefined,
  options: unknown,
): MatchFormat {
  return { ...PLAIN, ...rules?.matchFormat?.(options) };
}
