import * as v from 'valibot';
import { LIMITS } from '../../domain/core/limits.ts';
import { wholeNumber } from '../../domain/core/schemas.ts';
import { BOUNDS } from '../../domain/tournaments/settings.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';
import { IDLE_LIMIT } from '../../storage/device/play-session.ts';
import { now } from '../clock-and-ids.ts';

const NAME = `${SPACE}night`;
const ids = v.array(v.string());
const upTo = (most: number) => v.fallback(v.nullable(wholeNumber(1, most)), null);

const formSchema = v.object({
  /** The members who are ticked. */
  here: ids,
  /** Courts. Null until somebody chooses. */
  games: upTo(BOUNDS.courts.max),
  /** Null until somebody chooses. */
  teamSize: upTo(LIMITS.playersPerSide),
  balanced: v.boolean(),
  /** Format 1 kept a night's games here, and in no record. */
  draw: v.nullable(
    v.object({
      at: v.number(),
      game: v.string(),
      /** `match` is null for a game that was not started. */
      tables: v.array(v.object({ sides: v.array(ids), match: v.nullable(v.string()) })),
      resting: ids,
    }),
  ),
});

/** The form that begins a club night. It stays on the device, since much the same people come each week. */
export type NightForm = v.InferOutput<typeof formSchema>;
export type EarlierDraw = NonNullable<NightForm['draw']>;

export function savedNightForm(): NightForm {
  const stored = v.safeParse(formSchema, readStoredPreference(NAME));
  if (!stored.success) return { here: [], games: null, teamSize: null, balanced: true, draw: null };
  const { draw } = stored.output;
  return { ...stored.output, draw: draw && now() - draw.at < IDLE_LIMIT ? draw : null };
}

export function saveNightForm(form: NightForm): void {
  writePreference(NAME, JSON.stringify(form));
}
