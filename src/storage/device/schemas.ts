import * as v from 'valibot';
import type { Result } from '../../domain/core/result.ts';
import type { PlaySession } from '../../domain/formats/saved-session.ts';
import { parseRecord } from '../../domain/records/schemas/parse.ts';
import type { Unreadable } from '../../domain/records/version.ts';
import type { DeviceIndex } from './index-state.ts';
import { placeholderId } from './placeholder-id.ts';

// The objects are loose, so that the fields which a later release adds are kept.
const integer = v.pipe(v.number(), v.safeInteger());
const strings = v.array(v.string());
const numbersByKey = v.array(v.tuple([v.string(), integer]));
const seats = v.array(v.looseObject({ id: v.string(), name: v.string() }));

const sessionSchema = v.looseObject({
  id: v.string(),
  startedAt: integer,
  lastPlayedAt: integer,
  matches: strings,
});

const indexSchema = v.looseObject({
  unfinished: strings,
  recent: strings,
  contested: strings,
  reopened: strings,
  session: v.nullable(sessionSchema),
  ended: v.array(v.looseObject({ session: sessionSchema, erase: v.boolean() })),
  keepRecords: v.nullable(v.boolean()),
  nextSequence: integer,
  roster: seats,
  recentPlayers: seats,
  lastScores: v.array(v.tuple([strings, integer])),
  lastSeated: v.exactOptional(strings),
  replays: numbersByKey,
  damaged: strings,
});

const format1Schema = v.looseObject({
  roster: strings,
  recentNames: v.optional(strings, []),
  lastScores: numbersByKey,
});

function indexFromFormat1(index: object): object {
  const { roster, recentNames, lastScores, ...rest } = v.parse(format1Schema, index);
  // Its lobby held names. Until the players are at hand, each is a name that was just typed.
  const seatFor = (name: string): object => ({ id: placeholderId(name), name, typed: name });
  return {
    ...rest,
    roster: roster.map(seatFor),
    recentPlayers: recentNames.map(seatFor),
    lastScores: lastScores.map(([name, score]) => [[placeholderId(name)], score]),
    reopened: [],
    // It kept the answer to one "Erase the games" as the setting, so that is asked afresh.
    keepRecords: rest.keepRecords || null,
  };
}

export function parseIndex(raw: unknown): Result<DeviceIndex, Unreadable> {
  return parseRecord(indexSchema, raw, [indexFromFormat1]);
}

export function parseSession(raw: unknown): Result<PlaySession, Unreadable> {
  return parseRecord(sessionSchema, raw, [(session) => session]);
}
