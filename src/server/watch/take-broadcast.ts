import * as v from 'valibot';
import { foldWith } from '../../domain/core/fold.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { logHash } from '../../domain/core/log-content.ts';
import type { Player } from '../../domain/core/player.ts';
import { wholeNumber } from '../../domain/core/schemas.ts';
import { byId } from '../../domain/records/kinds.ts';
import { parseMatch } from '../../domain/records/schemas/match.ts';
import { parsePlayer } from '../../domain/records/schemas/player.ts';
import { isLawful } from '../../domain/records/sync/lawful.ts';
import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import { type Watched, watchedOf } from '../../domain/records/sync/watching.ts';
import { withFormatVersion } from '../../domain/records/version.ts';
import { nowInSeconds } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { rulesFor } from '../rules.ts';

const records = (most: number) => v.pipe(v.array(v.looseObject({})), v.maxLength(most));

/** A `WatchUpdate`, and the hash that the whole log has with it. */
export const SENT = {
  from: wholeNumber(0, SYNC_LIMITS.events),
  events: records(SYNC_LIMITS.events),
  players: v.optional(records(LIMITS.maxSides * LIMITS.playersPerSide)),
  hash: v.string(),
};

type Sent = v.InferOutput<v.ObjectSchema<typeof SENT, undefined>>;

function checkedPlayer(raw: object): Player {
  const player = parsePlayer(withFormatVersion(raw));
  if (!player.ok) throw new Problem('BAD_REQUEST');
  return player.value;
}

/** The game with what its phone has sent. Undefined if that follows another log than this one. */
export function afterSent(id: string, before: Watched | null, sent: Sent): Watched | undefined {
  const kept = before?.events.slice(0, sent.from) ?? [];
  if (kept.length !== sent.from) return undefined;
  const events = [...kept, ...sent.events];
  if (events.length > SYNC_LIMITS.events) throw new Problem('TOO_LARGE');
  const match = parseMatch(withFormatVersion({ id, events }), rulesFor);
  if (sent.from > 0 && !(match.ok && logHash(match.value.events) === sent.hash)) return undefined;
  if (!match.ok || !isLawful(match.value.events, sent.from, rulesFor))
    throw new Problem('BAD_REQUEST');
  const players = sent.players?.map(checkedPlayer) ?? before?.players ?? [];
  const view = foldWith(rulesFor, match.value);
  const heardAt = view.status === 'playing' ? nowInSeconds() : undefined;
  return { ...watchedOf(view, byId(players)), heardAt };
}
