import type { Seeding } from '../club/tournament-defaults.ts';
import {
  appendEvents,
  type LogRecord,
  mergeLogs,
  type Positioned,
  type Seconds,
} from '../core/record.ts';
import type { MatchDay, TournamentSettings } from './settings.ts';

/** A player or a team, as entered. */
export interface Lineup {
  players: string[];
  /** Null for one that goes by its players' names. */
  name: string | null;
}

export interface Registration extends Lineup {
  id: string;
  /** The empty seed of a bracket or the group, from 0, that a late entry took. */
  seat?: number;
}

export interface PairedMatch {
  /** From 1. With the round it makes the fixture's id. */
  number: number;
  /** Entrant ids: one a side, or two with rotating partners. Only a heat has more than two sides. */
  sides: [string[], string[], ...string[][]];
}

/** A published round of Swiss or of rotating partners. */
export interface Pairing {
  /** From 1. */
  round: number;
  tables: PairedMatch[];
  /** Who has the bye, or sits out. */
  resting: string[];
}

export interface OpeningDraw extends Pick<TournamentSettings, 'format' | 'groups'> {
  /** The rounds that are published before any result. */
  pairings: Pairing[];
}

export interface Booking {
  round: number;
  /** Null leaves the court to the draw, or to the call. */
  court: number | null;
  /** HH:MM. */
  time: string | null;
}

export interface PlayOffOrder {
  tied: string[];
  /** From 1. A play-off that leaves some level can be followed by another. */
  attempt: number;
}

export type TournamentChange =
  | { type: 'amended'; settings: Partial<TournamentSettings> }
  | { type: 'entered'; entries: Registration[] }
  | ({ type: 'lineupChanged'; entrant: string } & Lineup)
  /** `absent`: a no-show, who can be let in again. */
  | { type: 'removed'; entrant: string; absent?: true }
  | { type: 'checkedIn'; entrant: string; here: boolean }
  | { type: 'seeded'; by: Seeding; order: string[] }
  /**
   * Fixes the seeds, and with `draw` what else must not come apart from them in a merge. Whoever
   * enters afterwards is a late entry.
   */
  | { type: 'started'; field: string[]; draw?: OpeningDraw }
  | { type: 'unstarted' }
  /** `placed`: their group had ended, so their place in the knockout is not handed on. */
  | { type: 'withdrew'; entrant: string; placed: boolean }
  | { type: 'returned'; entrant: string }
  /** The results of a side that has withdrawn leave the table, or stand again. */
  | { type: 'annulled' | 'upheld'; entrant: string }
  /** The match points that a late entry to a Swiss gets for each round that it missed. */
  | { type: 'credited'; entrant: string; points: number }
  | ({ type: 'playOffOrdered' } & PlayOffOrder)
  /** The entrants of a full tie, best first. */
  | { type: 'lotDrawn'; order: string[] }
  | ({ type: 'paired' } & Pairing)
  | ({ type: 'moved'; fixture: string } & Booking)
  /** A match gets a free court, or with null gives it up. */
  | { type: 'called'; fixture: string; court: number | null }
  /** A round of a league gets a day of its own, or with null its usual one again. */
  | { type: 'dated'; round: number; day: MatchDay | null }
  /** Takes back the events with these ids, as when an import is undone. */
  | { type: 'retracted'; targets: string[] }
  | { type: 'ended' | 'resumed' | 'archived' | 'reinstated' | 'deleted' | 'restored' };

export type TournamentEvent = Positioned &
  ({ type: 'created'; game: string; settings: TournamentSettings } | TournamentChange);

/** The first event is `created`. Results are not here: each is a match that names its fixture. */
export type Tournament = LogRecord<TournamentEvent>;

export function withChanges(
  log: Tournament,
  changes: readonly TournamentChange[],
  now: Seconds,
): Tournament {
  return appendEvents(log, changes, now);
}

/** The union of both logs. Two phones can import one event, and one creation stands. */
export function mergeTournament(known: Tournament | undefined, incoming: Tournament): Tournament {
  return mergeLogs(known, incoming, 'created');
}

export function mapTournamentPlayers(
  { id, events }: Tournament,
  idFor: (player: string) => string,
): Tournament {
  const mapped = <Holder extends { players: string[] }>(holder: Holder): Holder => ({
    ...holder,
    players: [...new Set(holder.players.map(idFor))],
  });
  const mapEvent = (event: TournamentEvent): TournamentEvent => {
    if (event.type === 'entered') return { ...event, entries: event.entries.map(mapped) };
    return event.type === 'lineupChanged' ? mapped(event) : event;
  };
  return { id, events: events.map(mapEvent) };
}

export function withMerged(
  known: ReadonlyMap<string, Tournament> | undefined,
  incoming: Iterable<Tournament>,
): Map<string, Tournament> {
  const all = new Map(known);
  for (const log of incoming) all.set(log.id, mergeTournament(all.get(log.id), log));
  return all;
}

export interface Entrant extends Registration {
  /** From 1. */
  seed: number;
  /** 0 for those who were in the draw; otherwise 1 for the first late entry, and so on. */
  lateOrder: number;
  /** Every line-up that it has had, so that a substitute voids no earlier match. */
  lineups: string[][];
  withdrawal: { position: number; placed: boolean; annulled?: boolean } | null;
  /** Match points for each round of a Swiss that it missed by entering late. */
  credit?: number;
}
