import { dequal } from 'dequal';
import * as v from 'valibot';
import { type Handicap, handicapSchema, isSameSide } from '../../../storage/device/draft.ts';
import type { LobbySide } from '../../game-setup.ts';
import { type MolkkyOptions, optionsSchema } from '../rules/options.ts';
import { PRESETS } from '../rules/presets.ts';

/** Handicaps are kept by who has them, so that they follow a side when the order changes. */
export interface MolkkyChoices {
  options: MolkkyOptions;
  handicaps: Handicap[];
  /** The players who never go out. Absent for none. */
  neverOut?: string[];
}

const DEFAULTS: MolkkyChoices = { options: PRESETS.casual, handicaps: [] };

const choicesSchema = v.fallback(
  v.object({
    options: optionsSchema,
    handicaps: v.array(handicapSchema),
    neverOut: v.exactOptional(v.array(v.string())),
  }),
  DEFAULTS,
);

export function readChoices(remembered: unknown): MolkkyChoices {
  return v.parse(choicesSchema, remembered);
}

type SidePlayers = Pick<LobbySide, 'players'>;

export function findHandicap(
  { handicaps }: MolkkyChoices,
  side: SidePlayers,
): Handicap | undefined {
  return handicaps.find(({ players }) => isSameSide(players, side.players));
}

export function handicapOf(choices: MolkkyChoices, side: SidePlayers): number {
  return findHandicap(choices, side)?.points ?? 0;
}

export function withHandicap(
  choices: MolkkyChoices,
  { players }: SidePlayers,
  points: number,
): MolkkyChoices {
  const others = choices.handicaps.filter((other) => !isSameSide(other.players, players));
  const own = { players, points, target: choices.options.target };
  return { ...choices, handicaps: points === 0 ? others : [...others, own] };
}

export function withNeverOut(choices: MolkkyChoices, players: string[]): MolkkyChoices {
  const { neverOut: _, ...others } = choices;
  return players.length > 0 ? { ...others, neverOut: players } : others;
}

/** Not where nobody goes out anyway, and not under a referee. */
export function allowsNeverOut({ missLimit, competition, match }: MolkkyOptions): boolean {
  return missLimit !== null && !competition && match?.type !== 'molkkout';
}

export function optionsFor(choices: MolkkyChoices, sides: readonly LobbySide[]): MolkkyOptions {
  const handicaps = sides.map((side) => handicapOf(choices, side));
  const apply =
    choices.options.match?.type !== 'molkkout' && handicaps.some((points) => points !== 0);
  const neverOut = sides.map(({ players }) =>
    players.flatMap((id, seat) => (choices.neverOut?.includes(id) ? seat : [])),
  );
  const spares = allowsNeverOut(choices.options) && neverOut.flat().length > 0;
  return { ...choices.options, ...(apply && { handicaps }), ...(spares && { neverOut }) };
}

/** Null for a casual game. */
export function choicesFrom(
  played: MolkkyOptions,
  sides: readonly string[][],
): MolkkyChoices | null {
  const { handicaps = [], neverOut = [], ...options } = played;
  const spared = sides.flatMap((ids, side) =>
    ids.filter((_, seat) => neverOut[side]?.includes(seat)),
  );
  const choices = sides.reduce(
    (soFar, players, number) => withHandicap(soFar, { players }, handicaps[number] ?? 0),
    withNeverOut({ options, handicaps: [] }, spared),
  );
  return dequal(choices, DEFAULTS) ? null : choices;
}

/** An option that is off is left out, so that equal rules have equal content. */
export function withOptions(
  options: MolkkyOptions,
  changes: { [Name in keyof MolkkyOptions]?: MolkkyOptions[Name] | undefined },
): MolkkyOptions {
  const kept = Object.entries({ ...options, ...changes }).filter(
    ([, value]) => value !== undefined,
  );
  return Object.fromEntries(kept) as MolkkyOptions;
}
