import { peek } from '../../domain/core/content.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { type Migration, type Unreadable, upgrade } from '../../domain/records/version.ts';
import type { DeviceIndex } from './index-state.ts';
import { standInFor } from './stand-in.ts';

// Checked by hand: these are the only records that the first screen reads, and the schema
// library would be a tenth of its download. Fields that a later release adds are kept.
type Check = (value: unknown) => boolean;
type Checks<Shape> = Record<keyof Shape, Check>;

const isText: Check = (value) => typeof value === 'string';
const isFlag: Check = (value) => typeof value === 'boolean';
const isWhole: Check = Number.isSafeInteger;

function orNull(check: Check): Check {
  return (value) => value === null || check(value);
}

function listOf(check: Check): Check {
  return (value) => Array.isArray(value) && value.every(check);
}

function having(fields: Record<string, Check>): Check {
  return (value) => Object.entries(fields).every(([key, check]) => check(peek(value, key)));
}

const isTextList = listOf(isText);
const isFigureList = listOf(having({ 0: isText, 1: isWhole }));

const isSeatList = listOf(having({ id: isText, name: isText }));

const isSession = having({
  id: isText,
  startedAt: isWhole,
  lastPlayedAt: isWhole,
  matches: isTextList,
} satisfies Checks<PlaySession>);

const isIndex = having({
  unfinished: isTextList,
  recent: isTextList,
  contested: isTextList,
  reopened: isTextList,
  session: orNull(isSession),
  ended: listOf(having({ session: isSession, erase: isFlag })),
  keepRecords: orNull(isFlag),
  nextSequence: isWhole,
  roster: isSeatList,
  recentPlayers: isSeatList,
  lastScores: listOf(having({ 0: isTextList, 1: isWhole })),
  replays: isFigureList,
  damaged: isTextList,
} satisfies Checks<DeviceIndex>);

function parse<Value>(
  check: Check,
  raw: unknown,
  fromFormat1: Migration,
): Result<Value, Unreadable> {
  const current = upgrade(raw, [fromFormat1]);
  if (!current.ok) return current;
  return check(current.value) ? ok(current.value as Value) : refuse('damaged');
}

/** Format 1's lobby held names. Until the players are at hand, each is a name that was just typed. */
function lobbyFromFormat1(index: object): object {
  const seatsFor = (names: unknown): unknown =>
    isTextList(names) &&
    (names as string[]).map((name) => ({ id: standInFor(name), name, typed: name }));
  const { roster, recentNames = [], lastScores, ...rest } = index as Record<string, unknown>;
  return {
    ...rest,
    roster: seatsFor(roster),
    recentPlayers: seatsFor(recentNames),
    lastScores:
      isFigureList(lastScores) &&
      (lastScores as [string, number][]).map(([name, score]) => [[standInFor(name)], score]),
  };
}

/** Format 1 kept the answer to one "Erase the games" as the setting, so that is asked afresh. */
function indexFromFormat1(index: object): object {
  return {
    ...lobbyFromFormat1(index),
    reopened: [],
    keepRecords: peek(index, 'keepRecords') || null,
  };
}

export function parseIndex(raw: unknown): Result<DeviceIndex, Unreadable> {
  return parse(isIndex, raw, indexFromFormat1);
}

export function parseSession(raw: unknown): Result<PlaySession, Unreadable> {
  return parse(isSession, raw, (session) => session);
}
