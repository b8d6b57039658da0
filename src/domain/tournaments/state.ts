import type { Seeding } from '../club/tournament-defaults.ts';
import type { PersonOf } from '../core/player.ts';
import type { Seconds } from '../core/record.ts';
import { applyToDesk, type DeskState, emptyDesk } from './desk/desk-state.ts';
import { mapSides } from './fixture.ts';
import { NO_PICKS, type Picks } from './picks.ts';
import { type OriginalOf, repeatFinder } from './repeated-entries.ts';
import { BOUNDS, isPairedByRound, type MatchDay, type TournamentSettings } from './settings.ts';
import type {
  Booking,
  Entrant,
  PairedMatch,
  Pairing,
  PlayOffOrder,
  Registration,
  Tournament,
  TournamentEvent,
} from './tournament.ts';

/** All that a tournament's own log says, without any results. */
export interface TournamentState extends DeskState {
  id: string;
  game: string;
  createdAt: Seconds;
  settings: TournamentSettings;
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
  /** The rounds of a league that are not on their usual day, by number. */
  roundDays: Record<number, MatchDay>;
  /** With the id of the event that ordered each. */
  playOffs: (PlayOffOrder & { id: string })[];
  /** The order that each lot gave, earliest lot first. */
  lots: string[][];
  /** It was ended with rounds still to pair, and has gone on only for a play-off. */
  roundsClosed: boolean;
  /** Where two phones entered the same people under two ids: the one that stands for the other. */
  aliases: Map<string, string>;
  /** If so, the order of the entrants in a fixture's id tells their two meetings apart. */
  hasHadTwoLegs: boolean;
  /** The `started` events that do not stand, by their index in the log. */
  otherStarts: number[];
  /** The pairings that another has replaced, latest first. */
  otherPairings: { round: number; key: string }[];
}

interface FoldingState
  extends Omit<TournamentState, 'entrants' | 'pairings' | 'otherStarts' | 'otherPairings'> {
  /** Removed ones too: another phone may have started the tournament with them in it. */
  known: Map<string, Entrant>;
  order: string[];
  /** The index of the `started` event that stands. */
  start: number | null;
  /** Every pairing since then, by a key that is the same in each reading of the log. */
  published: Map<string, Pairing>;
}

interface FoldContext {
  picks: Picks;
  events: readonly TournamentEvent[];
  personOf: PersonOf;
}

function enter(draft: FoldingState, entry: Registration, originalOf: OriginalOf): void {
  if (draft.order.includes(entry.id)) return;
  const original = originalOf(entry);
  if (original !== undefined) {
    draft.aliases.set(entry.id, original);
  } else if (draft.order.length < BOUNDS.entrants.max) {
    const lineups = [entry.players];
    draft.aliases.delete(entry.id);
    draft.known.set(entry.id, { seed: 0, lateOrder: 0, lineups, withdrawal: null, ...entry });
    draft.order.push(entry.id);
  }
}

function putFirst(draft: FoldingState, first: readonly string[]): void {
  draft.order = [...new Set([...first, ...draft.order])].slice(0, BOUNDS.entrants.max);
}

/** Logs merge by union, so any event can follow any other. One that no longer applies is skipped. */
function apply(
  draft: FoldingState,
  event: TournamentEvent,
  index: number,
  context: FoldContext,
): void {
  const idOf = (id: string): string => draft.aliases.get(id) ?? id;
  const entrant = 'entrant' in event ? draft.known.get(idOf(event.entrant)) : undefined;
  const { start } = context.picks;
  const publish = ({ round, tables, resting }: Pairing): void => {
    const seated = tables.map(
      ({ number, sides }): PairedMatch => ({
        number,
        sides: mapSides(sides, (ids) => ids.map(idOf)),
      }),
    );
    draft.published.set(`${index} ${round}`, { round, tables: seated, resting: resting.map(idOf) });
  };
  switch (event.type) {
    case 'amended': {
      const { format, groups } = draft.settings;
      const fixed = draft.started && { format, groups };
      draft.settings = { ...draft.settings, ...event.settings, ...fixed };
      draft.hasHadTwoLegs = draft.settings.legs === 2 || (draft.started && draft.hasHadTwoLegs);
      break;
    }
    case 'entered': {
      const present = draft.order.flatMap((id) => draft.known.get(id) ?? []);
      const originalOf = repeatFinder(context.events, present, context.personOf);
      for (const entry of event.entries) enter(draft, entry, originalOf);
      break;
    }
    case 'lineupChanged':
      if (!entrant) break;
      entrant.name = event.name;
      entrant.players = event.players;
      entrant.lineups = [event.players, ...entrant.lineups];
      break;
    case 'removed':
      if (!draft.started) draft.order = draft.order.filter((id) => id !== entrant?.id);
      break;
    case 'seeded':
      if (draft.started) break;
      draft.seeding = event.by;
      putFirst(
        draft,
        event.order.map(idOf).filter((id) => draft.order.includes(id)),
      );
      break;
    case 'started': {
      if (draft.started && index !== start) break;
      const field = [...new Set(event.field.map(idOf))].filter((id) => draft.known.has(id));
      putFirst(draft, field);
      const { pairings = [], ...shape } = event.draw ?? {};
      draft.settings = { ...draft.settings, ...shape };
      Object.assign(draft, {
        started: true,
        start: index,
        field: field.length,
        published: new Map(),
      });
      for (const pairing of pairings) publish(pairing);
      break;
    }
    case 'unstarted':
      if (draft.start === start) break;
      draft.order = draft.order.filter((id) => !draft.known.get(id)?.withdrawal);
      Object.assign(draft, {
        started: false,
        start: null,
        ended: false,
        published: new Map(),
        moves: new Map(),
        playOffs: [],
        lots: [],
        roundsClosed: false,
      });
      break;
    case 'withdrew':
      if (entrant) entrant.withdrawal ??= { position: event.position, placed: event.placed };
      break;
    case 'returned':
      if (entrant) entrant.withdrawal = null;
      break;
    case 'annulled':
    case 'upheld':
      if (entrant?.withdrawal) entrant.withdrawal.annulled = event.type === 'annulled';
      break;
    case 'credited':
      if (entrant) entrant.credit = event.points;
      break;
    case 'playOffOrdered':
      draft.playOffs.push({ id: event.id, tied: event.tied.map(idOf), attempt: event.attempt });
      if (draft.ended && isPairedByRound(draft.settings.format))
        Object.assign(draft, { ended: false, roundsClosed: true });
      break;
    case 'lotDrawn':
      draft.lots.push(event.order.map(idOf));
      break;
    case 'paired':
      if (draft.started) publish(event);
      break;
    case 'moved':
      draft.moves.set(fixtureIdIn(draft, event.fixture), event);
      break;
    case 'dated':
      if (event.day) draft.roundDays[event.round] = event.day;
      else delete draft.roundDays[event.round];
      break;
    case 'ended':
    case 'resumed':
      draft.ended = event.type === 'ended';
      draft.roundsClosed = false;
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
  const fixture = 'fixture' in event ? fixtureIdIn(draft, event.fixture) : '';
  applyToDesk(draft, { event, index, entrant, fixture });
}

export function tournamentState(
  { id, events }: Tournament,
  personOf: PersonOf = (player) => player,
  picks = NO_PICKS,
): TournamentState {
  const [created] = events;
  if (created?.type !== 'created') throw new Error(`Tournament ${id} has no settings`);
  const draft: FoldingState = {
    ...emptyDesk(),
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
    start: null,
    published: new Map(),
    moves: new Map(),
    roundDays: {},
    playOffs: [],
    lots: [],
    roundsClosed: false,
    aliases: new Map(),
    hasHadTwoLegs: created.settings.legs === 2,
  };
  const context = { picks, events, personOf };
  const starts: number[] = [];
  const retracted = new Set(events.flatMap((event) => ('targets' in event ? event.targets : [])));
  for (const [index, event] of events.entries()) {
    if (retracted.has(event.id)) continue;
    if (event.type === 'started') starts.push(index);
    apply(draft, event, index, context);
  }

  const { known, order, start, published, ...rest } = draft;
  const field = draft.started ? draft.field : order.length;
  const entrants = order
    .flatMap((entrant) => known.get(entrant) ?? [])
    .map((entrant, index) => ({
      ...entrant,
      seed: index + 1,
      lateOrder: Math.max(0, index + 1 - field),
    }));
  const standing = new Map<number, Pairing>();
  for (const key of [...published.keys(), ...picks.pairings]) {
    const pairing = published.get(key);
    if (pairing) standing.set(pairing.round, pairing);
  }
  return {
    ...rest,
    field,
    entrants,
    pairings: [...standing.values()].sort((a, b) => a.round - b.round),
    otherStarts: starts.filter((index) => index !== start),
    otherPairings: [...published]
      .filter(([, pairing]) => standing.get(pairing.round) !== pairing)
      .map(([key, { round }]) => ({ round, key }))
      .reverse(),
  };
}

export function activeEntrants({ entrants }: Pick<TournamentState, 'entrants'>): Entrant[] {
  return entrants.filter(({ withdrawal }) => !withdrawal);
}

/** A round robin's fixture id holds entrant ids, of which another phone may have made its own. */
export function fixtureIdIn({ aliases }: Pick<TournamentState, 'aliases'>, id: string): string {
  if (aliases.size === 0) return id;
  return id
    .split('-')
    .map((part) => aliases.get(part) ?? part)
    .join('-');
}
