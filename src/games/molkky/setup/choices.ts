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
}

const DEFAULTS: MolkkyChoices = { options: PRESETS.casual, handicaps: [] };

const choicesSchema = v.fallback(
  v.object({ options: optionsSchema, handicaps: v.array(handicapSchema) }),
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

export function optionsFor(choices: MolkkyChoices, sides: readonly LobbySide[]): MolkkyOptions {
  const handicaps = sides.map((side) => handicapOf(choices, side));
  const apply =
    choices.options.match?.type !== 'molkkout' && handicaps.some((points) => points !== 0);
  return apply ? { ...choices.options, handicaps } : choices.options;
}

/** Null for a casual game. */
export function choicesFrom(
  played: MolkkyOptions,
  sides: readonly string[][],
): MolkkyChoices | null {
  const { handicaps = [], ...options } = played;
  const choices = sides.reduce(
    (soFar, players, number) => withHandicap(soFar, { players }, handicaps[number] ?? 0),
    { options, handicaps: [] } as MolkkyChoices,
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
