import * as v from 'valibot';
import { getField } from '../core/content.ts';
import type { RulesLookup } from '../core/game.ts';
import { hashId } from '../core/ids.ts';
import { LIMITS } from '../core/limits.ts';
import { positioned, type Timed } from '../core/record.ts';
import { ok, type Result, refuse } from '../core/result.ts';
import { countSchema, isDistinct } from '../core/schemas.ts';
import { addRecord, RECORD_KINDS, type Records, someRecords } from '../records/kinds.ts';
import { FORMAT_VERSION } from '../records/version.ts';
import { packLogs, unpackLogs } from './packed-logs.ts';

export type LinkProblem = 'notALink' | 'cutOff' | 'altered' | 'tooLarge' | 'newer';

/** Text to compressed base64url and back. The platform supplies it. */
export interface Codec {
  compress(text: string): Promise<string>;
  expand(data: string, byteLimit: number): Promise<Result<string, 'altered' | 'tooLarge'>>;
}

export const SHARED_ROUTE = '/shared';

const CHECK_LENGTH = 6;

/** `version.length.data.check`. It ends in letters and digits, which chat apps do not trim. */
const FRAGMENT = /^(\d+)(?:\.([0-9a-z]*)(?:\.([\w-]*)(?:\.([0-9a-z]{0,6}))?)?)?(.?)/;

function checkOf(body: string): string {
  return hashId(body).padStart(CHECK_LENGTH, '0').slice(-CHECK_LENGTH);
}

export function withChecksum(data: string, format = FORMAT_VERSION): string {
  const body = `${format}.${data.length.toString(36)}.${data}`;
  return `${body}.${checkOf(body)}`;
}

/** An event's id is a hash of the rest, which would not compress, so the reader works it out. */
function withoutId({ id: _id, ...event }: Timed & { id: string }): Timed {
  return event;
}

function withId({ at, position, ...change }: Timed & { position?: number }): Timed {
  return positioned(change, position ?? Number.NaN, at);
}

export async function makeFragment(
  { player, match: matches }: Records,
  codec: Codec,
): Promise<Result<string, 'tooLarge'>> {
  const players = player.map(({ id, events }) => ({ id, events: events.map(withoutId) }));
  const { packed, size } = packLogs([...players, ...matches]);
  if (size > LIMITS.linkBytes) return refuse('tooLarge');
  const data = await codec.compress(JSON.stringify({ players: players.length, ...packed }));
  // Never hand out a link that the receiver would have to refuse.
  return (await codec.expand(data, LIMITS.linkBytes)).ok
    ? ok(withChecksum(data))
    : refuse('tooLarge');
}

/** Finds the fragment in pasted text, which may be a whole message with the link wrapped in it. */
export function fragmentIn(pasted: string): string | null {
  const text = pasted.replace(/[\s\u200b\u00ad]/g, '').replaceAll('%23', '#');
  const link = new RegExp(`${SHARED_ROUTE}/?(?:\\?[^#]*)?#(.*)`).exec(text);
  if (!link && !/^#?\d+\.[0-9a-z]+\./.test(text)) return null;
  const fragment = link?.[1] ?? text.replace('#', '');
  return /^\d+\.[0-9a-z]+\.[\w-]*\.[0-9a-z]{6}/.exec(fragment)?.[0] ?? fragment;
}

function unseal(fragment: string): Result<{ format: number; data: string }, LinkProblem> {
  if (fragment === '') return refuse('cutOff');
  if (fragment.length > 2 * LIMITS.linkBytes) return refuse('tooLarge');
  const [, version, length = '', data = '', check = '', stray] = FRAGMENT.exec(fragment) ?? [];
  if (version === undefined) return refuse('notALink');
  const format = Number(version);
  if (format > FORMAT_VERSION && length !== '') return refuse('newer');
  if (check.length < CHECK_LENGTH) {
    // Apps that shorten a link often leave an ellipsis in place of the rest.
    const endsEarly = !stray || /(\.\.\.|…|%E2%80%A6)$/.test(fragment);
    return refuse(
      endsEarly && data.length <= (Number.parseInt(length, 36) || 0) ? 'cutOff' : 'altered',
    );
  }
  return check === checkOf(`${version}.${length}.${data}`)
    ? ok({ format, data })
    : refuse('altered');
}

function parseRecords(
  text: string,
  format: number,
  rulesFor: RulesLookup,
): Result<Records, LinkProblem> {
  const payload: unknown = JSON.parse(text);
  const playerCount = getField(payload, 'players');
  if (!v.is(countSchema, playerCount)) return refuse('altered');
  const logs = unpackLogs(payload, LIMITS.linkBytes);
  if (!logs.ok) return logs;

  const records = someRecords();
  for (const [position, { id, events }] of logs.value.entries()) {
    const kind = position < playerCount ? 'player' : 'match';
    const lacksIds = kind === 'player' && format > 1;
    const parsed = RECORD_KINDS[kind].parse(
      { format, id, events: lacksIds ? events.map(withId) : events },
      rulesFor,
    );
    if (!parsed.ok) return refuse(parsed.code === 'newer' ? 'newer' : 'altered');
    addRecord(records, kind, parsed.value);
  }
  const whole = records.match.length > 0 && isDistinct(records.match.map(({ id }) => id));
  return whole ? ok(records) : refuse('altered');
}

export async function parseFragment(
  fragment: string,
  codec: Codec,
  rulesFor: RulesLookup,
): Promise<Result<Records, LinkProblem>> {
  const sealed = unseal(fragment);
  if (!sealed.ok) return sealed;
  const text = await codec.expand(sealed.value.data, LIMITS.linkBytes);
  if (!text.ok) return text;
  try {
    return parseRecords(text.value, sealed.value.format, rulesFor);
  } catch {
    // Not JSON, or nested too deeply to walk.
    return refuse('altered');
  }
}
