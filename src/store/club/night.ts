import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { Member } from '../../domain/club/club.ts';
import { wholeNumber } from '../../domain/core/schemas.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';
import { IDLE_LIMIT } from '../../storage/device/play-session.ts';
import { now } from '../clock-and-ids.ts';

const ids = v.array(v.string());

const nightSchema = v.object({
  /** The members who are ticked. */
  here: ids,
  /** Null until somebody chooses: as many as there are players for. */
  games: v.nullable(wholeNumber(1, 999)),
  teamSize: wholeNumber(1, 99),
  balanced: v.boolean(),
  draw: v.nullable(
    v.object({
      at: v.number(),
      game: v.string(),
      /** `match` is null until that game is started. */
      tables: v.array(v.object({ sides: v.array(ids), match: v.nullable(v.string()) })),
      resting: ids,
    }),
  ),
});

export type Night = v.InferOutput<typeof nightSchema>;
export type NightDrawState = NonNullable<Night['draw']>;

function remembered(): Night {
  const stored = v.safeParse(nightSchema, readStoredPreference(`${SPACE}night`));
  if (!stored.success) return { here: [], games: null, teamSize: 1, balanced: true, draw: null };
  const { draw } = stored.output;
  return { ...stored.output, draw: draw && now() - draw.at < IDLE_LIMIT ? draw : null };
}

/** It stays on the device, so that the draw is still there after each of its games. */
export const nightStore = createStore<Night>(remembered);

export function changeNight(changes: Partial<Night>): void {
  nightStore.setState(changes);
  writePreference(`${SPACE}night`, JSON.stringify(nightStore.getState()));
}

export function noteStarted(position: number, sides: string[][], match: string): void {
  const { draw } = nightStore.getState();
  if (draw?.tables[position])
    changeNight({ draw: { ...draw, tables: draw.tables.with(position, { sides, match }) } });
}

/** Ticks or unticks a member, under whichever of their ids they were ticked. */
export function setHere({ id, records }: Member, isHere: boolean): void {
  const others = nightStore.getState().here.filter((one) => !records.some((own) => own.id === one));
  changeNight({ here: isHere ? [...others, id] : others });
}
