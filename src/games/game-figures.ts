import type { Feat } from '../domain/club/milestones.ts';
import type { MatchView } from '../domain/core/fold.ts';
import type { Entry } from '../domain/core/match.ts';
import type { Seconds } from '../domain/core/record.ts';

export interface Figure {
  label: string;
  /** Null when there is too little to work it out from. */
  value: string | null;
  /** What it rests on, such as "212 throws". */
  sample: string;
  /** Why there is no value, such as "too few throws". */
  lack?: string;
  /** The club's value for the same thing. */
  club?: string;
}

/** One figure for each of some numbers, and what the player can do about them. */
export interface Breakdown {
  title: string;
  help: string;
  /** Why some figures have no value. It is said once, since most may have none. */
  lack?: string;
  figures: (Figure & { number: number; isWeakest: boolean })[];
  advice: string;
  /** `query` picks the drill at `/practice`. */
  drill: { label: string; query: Record<string, string> };
}

/** A mean over time. */
export interface Form {
  title: string;
  /** What is measured, and the heading of what each value rests on. */
  label: string;
  sampleLabel: string;
  /** Oldest first. None while there is too little for a line. */
  points: { playedAt: Seconds; value: number; sample: number }[];
  summary: string;
}

export interface Report {
  figures: Figure[];
  /** What the club's values rest on. Absent when none is given. */
  clubSample?: string;
  breakdown?: Breakdown;
  form?: Form;
}

/** A profile's figures from the moves. Each match is counted alone, so no log has to be kept. */
export interface GameFigures<State = unknown, GameEntry extends Entry = Entry, Counts = unknown> {
  count(view: MatchView<State, GameEntry>, side: number, seat: number): Counts;
  /** `own` is oldest first. `club` has every player's counts in the club's latest matches. */
  report(own: readonly { playedAt: Seconds; counts: Counts }[], club: readonly Counts[]): Report;
  /** Each is a milestone the first time that a player does it. */
  feats: readonly Feat<Counts>[];
}
