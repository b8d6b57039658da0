import * as v from 'valibot';
import { clockSchema, DEFAULT_LEVEL, type KocurmeOptions, LEVELS } from '../rules/options.ts';

const choicesSchema = v.object({
  bothStores: v.boolean(),
  level: v.picklist(LEVELS),
  computerStarts: v.boolean(),
  clock: v.nullable(clockSchema),
});

export type KocurmeChoices = v.InferOutput<typeof choicesSchema>;

export const DEFAULTS: KocurmeChoices = {
  bothStores: false,
  level: DEFAULT_LEVEL,
  computerStarts: false,
  clock: null,
};

export function readChoices(remembered: unknown): KocurmeChoices {
  return v.is(choicesSchema, remembered) ? remembered : DEFAULTS;
}

export function optionsFor(
  { bothStores, level, clock }: KocurmeChoices,
  computerPlays: boolean,
): KocurmeOptions {
  return {
    ...(bothStores && { bothStores }),
    ...(computerPlays && { level }),
    ...(clock && { clock }),
  };
}

export function choicesFrom(
  options: KocurmeOptions,
  computer: number | null = null,
): KocurmeChoices {
  return {
    bothStores: options.bothStores === true,
    level: options.level ?? DEFAULT_LEVEL,
    computerStarts: computer === 0,
    clock: options.clock ?? null,
  };
}
