import type { Seconds } from '../core/record.ts';
import { BOUNDS, type Seeding, type Settings } from './settings.ts';
import type { Booking, Entry, Pairing, Tournament, TournamentEvent } from './tournament.ts';

export interface Entrant extends Entry {
  /** From 1. */
  seed: number;
  /** 0 for those who were in the draw; otherwise 1 for the first late entry, and so on. */
  arrival: number;
  /** Every line-up since the start, so that a substitute voids no earlier match. */
  lineups: string[][];
  withdrawal: { at: Seconds; placed: boolean } | null;
}

/** All that a tournament's own log says, without any results. */
export interface Plan {
  id: string;
  game: string;
  createdAt: Seconds;
  settings: Settings;
  seeding: Seeding;
  /** By seed, late entries last. */
  entrants: Entrant[];
  /** How many were in the draw. */
  field: number;
  started: boolean;
  /** The organiser has called an end, whatever is left to play. */
  ended: boolean;
  archived: boolean;
  deleted: boolean;
  /** By round. */
  pairings: Pairing[];
  /** By fixture id. */
  moves: Map<string, Booking>;
}

interface Draft extends Omit<Plan, 'entrants' | 'pairings'> {
  /** Removed ones too: another phone may have started the tournament with them in it. */
  known: Map<string, Entrant>;
  order: string[];
  pairings: Map<number, Pairing>;
}

function enter(draft: Draft, entry: Entry): void {
  if (draft.order.includes(entry.id) || draft.order.length >= BOUNDS.entrants.max) return;
  const lineups = [entry.players];
  draft.known.set(entry.id, { ...entry, seed: 0, arrival: 0, lineups, withdrawal: null });
  draft.order.push(entry.id);
}

function putFirst(draft: Draft, first: readonly string[]): void {
  draft.order = [...new Set([...first, ...draft.order])].slice(0, BOUNDS.entrants.max);
}

/** Logs merge by union, so any event can follow any other. One that no longer applies is skipped. */
function apply(draft: Draft, event: TournamentEvent): void {
  const entrant = 'entrant' in event ? draft.known.get(event.entrant) : undefined;
  switch (event.type) {
    case 'amended': {
      const { format, groups } = draft.settings;
      const fixed = draft.started && { format, groups };
      draft.settings = { ...draft.settings, ...event.settings, ...fixed };
      break;
    }
    case 'entered':
      for (const entry of event.entries) enter(draft, entry);
      break;
    case 'lineupChanged':
      if (!entrant) break;
      entrant.name = event.name;
      entrant.players = event.players;
      entrant.lineups = [event.players, ...(draft.started ? entrant.lineups : [])];
      break;
    case 'removed':
      if (!draft.started) draft.order = draft.order.filter((id) => id !== event.entrant);
      break;
    case 'seeded':
      if (draft.started) break;
      draft.seeding = event.by;
      putFirst(
        draft,
        event.order.filter((id) => draft.order.includes(id)),
      );
      break;
    case 'started': {
      if (draft.started) break;
      const field = event.field.filter((id) => draft.known.has(id));
      putFirst(draft, field);
      Object.assign(draft, { started: true, field: field.length });
      break;
    }
    case 'unstarted':
      draft.order = draft.order.filter((id) => !draft.known.get(id)?.withdrawal);
      Object.assign(draft, { started: false, ended: false, pairings: new Map(), moves: new Map() });
      break;
    case 'withdrew':
      if (entrant) entrant.withdrawal ??= { at: event.at, placed: event.placed };
      break;
    case 'returned':
      if (entrant) entrant.withdrawal = null;
      break;
    case 'paired':
      if (draft.started) draft.pairings.set(event.round, event);
      break;
    case 'moved':
      draft.moves.set(event.fixture, event);
      break;
    case 'ended':
    case 'resumed':
      draft.ended = event.type === 'ended';
      break;
    case 'archived':
    case 'reinstated':
      draft.archived = event.type === 'archived';
      break;
    case 'deleted':
    case 'restored':
      draft.deleted = event.type === 'deleted';
      break;
  }
}

export function planOf({ id, events }: Tournament): Plan {
  const [created] = events;
  if (created?.type !== 'created') throw new Error(`Tournament ${id} has no settings`);
  const draft: Draft = {
    id,
    game: created.game,
    createdAt: created.at,
    settings: created.settings,
    seeding: 'hand',
    field: 0,
    started: false,
    ended: false,
    archived: false,
    deleted: false,
    known: new Map(),
    order: [],
    pairings: new Map(),
    moves: new Map(),
  };
  const retractions = events.filter((event) => event.type === 'retracted');
  for (const event of events) {
    const isRetracted = retractions.some(({ from, to }) => event.at >= from && event.at <= to);
    if (!isRetracted) apply(draft, event);
  }

  const { known, order, pairings, ...rest } = draft;
  const field = draft.started ? draft.field : order.length;
  const entrants = order
    .flatMap((entrant) => known.get(entrant) ?? [])
    .map((entrant, index) => ({
      ...entrant,
      seed: index + 1,
      arrival: Math.max(0, index + 1 - field),
    }));
  const byRound = [...pairings.values()].sort((a, b) => a.round - b.round);
  return { ...rest, field, entrants, pairings: byRound };
}

export function activeEntrants({ entrants }: Plan): Entrant[] {
  return entrants.filter(({ withdrawal }) => !withdrawal);
}
