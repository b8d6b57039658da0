import { peek } from '../core/content.ts';
import type { DeviceIndex } from '../core/device-index.ts';
import type { PlaySession } from '../core/play-session.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { type Migration, type Unreadable, upgrade } from './version.ts';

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
  roster: isTextList,
  recentNames: isTextList,
  lastScores: isFigureList,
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

/** Format 1 kept the answer to one "Erase the games" as the setting, so that is asked afresh. */
function indexFromFormat1(index: object): object {
  return { ...index, reopened: [], keepRecords: peek(index, 'keepRecords') || null };
}

export function parseIndex(raw: unknown): Result<DeviceIndex, Unreadable> {
  return parse(isIndex, raw, indexFromFormat1);
}

export function parseSession(raw: unknown): Result<PlaySession, Unreadable> {
  return parse(isSession, raw, (session) => session);
}
