import * as v from 'valibot';
import { K_BOUNDS, RATING_BOUNDS } from '../club/limits.ts';
import { NO_SETTINGS, type SettingsLog } from '../club/settings.ts';
import { MAX_NAME_CODE_UNITS } from '../core/names.ts';
import type { Result } from '../core/result.ts';
import { timeSchema, wholeNumber } from '../core/schemas.ts';
import { parseRecord } from './parse-record.ts';
import { defaultsSchema } from './tournament-settings.ts';
import type { Unreadable } from './version.ts';

const at = timeSchema;

const settingsSchema = v.strictObject({
  id: v.literal(NO_SETTINGS.id),
  events: v.array(
    v.variant('type', [
      v.strictObject({
        type: v.literal('named'),
        at,
        name: v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS)),
      }),
      v.strictObject({
        type: v.literal('startSet'),
        at,
        rating: wholeNumber(RATING_BOUNDS.min, RATING_BOUNDS.max),
      }),
      v.strictObject({ type: v.literal('kSet'), at, k: wholeNumber(K_BOUNDS.min, K_BOUNDS.max) }),
      v.strictObject({ type: v.literal('partnershipsSet'), at, tracked: v.boolean() }),
      v.strictObject({ type: v.literal('tournamentDefaultsSet'), at, defaults: defaultsSchema }),
    ]),
  ),
});

export function parseSettings(raw: unknown): Result<SettingsLog, Unreadable> {
  return parseRecord('club', settingsSchema, raw);
}
