import * as v from 'valibot';
import { K_BOUNDS, RATING_BOUNDS } from '../../club/limits.ts';
import { NO_SETTINGS, type SettingsLog } from '../../club/settings.ts';
import { MAX_NAME_CODE_UNITS } from '../../core/names.ts';
import type { Result } from '../../core/result.ts';
import { positionedSchema as event, wholeNumber } from '../../core/schemas.ts';
import { withPositions } from '../migrations/format-1.ts';
import type { Unreadable } from '../version.ts';
import { parseRecord } from './parse.ts';
import { seasonEvents } from './season.ts';
import { defaultsSchema } from './tournament-settings.ts';

const settingsSchema = v.strictObject({
  id: v.literal(NO_SETTINGS.id),
  events: v.array(
    v.variant('type', [
      event('named', { name: v.pipe(v.string(), v.maxLength(MAX_NAME_CODE_UNITS)) }),
      event('startSet', { rating: wholeNumber(RATING_BOUNDS.min, RATING_BOUNDS.max) }),
      event('kSet', { k: wholeNumber(K_BOUNDS.min, K_BOUNDS.max) }),
      event('partnershipsSet', { tracked: v.boolean() }),
      event('tournamentDefaultsSet', { defaults: defaultsSchema }),
      ...seasonEvents,
    ]),
  ),
});

export function parseSettings(raw: unknown): Result<SettingsLog, Unreadable> {
  return parseRecord(settingsSchema, raw, [withPositions]);
}
