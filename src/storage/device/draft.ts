import * as v from 'valibot';
import type { Team } from '../../domain/core/teams.ts';
import { placeholderId } from './placeholder-id.ts';
import type { RosterSeat } from './roster.ts';

/** How the next match is set up, apart from who plays. It stays on the device. */
export interface LobbyDraft {
  /** Null for the default game. */
  game: string | null;
  /** The game's own; null for its defaults. Only their `handicaps` and `neverOut` may name players. */
  choices: unknown;
  teams: Team[] | null;
  /** Null leaves it to the game. */
  rated: boolean | null;
}

export const DEFAULT_DRAFT: LobbyDraft = { game: null, choices: null, teams: null, rated: null };

const DRAFT_FORMAT = 2;

const ids = v.array(v.string());

/** A side's head start, with the target of the game that it was set for. */
export const handicapSchema = v.object({ players: ids, points: v.number(), target: v.number() });
export type Handicap = v.InferOutput<typeof handicapSchema>;

const withHandicaps = v.looseObject({ handicaps: v.array(handicapSchema) });

const withNeverOut = v.looseObject({ neverOut: ids });

const draftSchema = v.object({
  format: v.optional(v.number()),
  game: v.nullable(v.string()),
  choices: v.unknown(),
  teams: v.nullable(v.pipe(v.array(v.object({ name: v.string(), players: ids })), v.minLength(2))),
  rated: v.nullable(v.boolean()),
});

const format1Choices = v.looseObject({
  options: v.looseObject({ target: v.number() }),
  handicaps: v.array(v.tuple([v.string(), v.number()])),
});

/** Format 1 held names: a list of them for a team, and one a line for a handicap. */
function fromFormat1({ choices, teams, ...rest }: LobbyDraft): LobbyDraft {
  return {
    ...rest,
    teams:
      teams?.map(({ name, players }) => ({ name, players: players.map(placeholderId) })) ?? null,
    choices: v.is(format1Choices, choices)
      ? {
          ...choices,
          handicaps: choices.handicaps.map(([names, points]) => ({
            players: names.split('\n').map(placeholderId),
            points,
            target: choices.options.target,
          })),
        }
      : choices,
  };
}

export function parseDraft(stored: unknown): LobbyDraft {
  const parsed = v.safeParse(draftSchema, stored);
  if (!parsed.success) return DEFAULT_DRAFT;
  const { format, ...draft } = parsed.output;
  return format === undefined ? fromFormat1(draft) : draft;
}

/** Empty for the usual game, since the lobby loads the setup's code only when it has to. */
export function makeDraft(draft: LobbyDraft): string {
  const isUsual = Object.values(draft).every((value) => value === null);
  return isUsual ? '' : JSON.stringify({ format: DRAFT_FORMAT, ...draft });
}

export function isSameSide(a: readonly string[], b: readonly string[]): boolean {
  return a.length === b.length && a.every((id) => b.includes(id));
}

/** Hands a seat's team and handicap to whoever takes the seat, in place of any of their own. */
export function handOver(draft: LobbyDraft, from: string, to: string): LobbyDraft {
  const { teams, choices } = draft;
  const swap = (players: string[]): string[] =>
    players.flatMap((id) => (id === from ? to : id === to ? [] : id));
  let next = draft;
  if (from === to) return next;
  if (teams?.some(({ players }) => players.includes(from))) {
    next = { ...next, teams: teams.map((team) => ({ ...team, players: swap(team.players) })) };
  }
  if (v.is(withHandicaps, choices)) {
    const moved = choices.handicaps
      .filter(({ players }) => players.includes(from))
      .map((handicap) => ({ ...handicap, players: swap(handicap.players) }));
    const others = choices.handicaps.filter(
      ({ players }) =>
        !players.includes(from) && !moved.some((taken) => isSameSide(taken.players, players)),
    );
    if (moved.length > 0)
      next = { ...next, choices: { ...choices, handicaps: [...others, ...moved] } };
  }
  if (v.is(withNeverOut, next.choices) && next.choices.neverOut.includes(from)) {
    next = { ...next, choices: { ...next.choices, neverOut: swap(next.choices.neverOut) } };
  }
  return next;
}

/** Gives what format 1 stored under a name to the first of these people who has that name. */
export function withPlaceholdersReplaced(
  draft: LobbyDraft,
  people: readonly RosterSeat[],
): LobbyDraft {
  const asTyped = people.flatMap(({ id, typed }) => (typed ? { id, name: typed } : []));
  return [...people, ...asTyped].reduce(
    (soFar, { id, name }) => handOver(soFar, placeholderId(name), id),
    draft,
  );
}
