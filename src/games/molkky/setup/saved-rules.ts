import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { nameKey } from '../../../core/names.ts';
import { readStoredPreference, writePreference } from '../../../platform/preferences.ts';
import { type MolkkyOptions, optionsSchema } from '../rules/options.ts';

export interface SavedRules {
  name: string;
  options: MolkkyOptions;
}

const PREFERENCE = 'molkky-rules';

const savedSchema = v.object({ name: v.string(), options: optionsSchema });

function readAll(): unknown[] {
  const stored = readStoredPreference(PREFERENCE);
  return Array.isArray(stored) ? stored : [];
}

function readable(items: readonly unknown[]): { saved: SavedRules[] } {
  return { saved: items.filter((item) => v.is(savedSchema, item)) };
}

export const savedRulesStore = createStore(() => readable(readAll()));

/** Replaces the rules of this name, or removes them. Any that a later release wrote are kept. */
export function storeRules(name: string, options: MolkkyOptions | null): void {
  const others = readAll().filter(
    (item) => !v.is(savedSchema, item) || nameKey(item.name) !== nameKey(name),
  );
  const all = options ? [...others, { name, options }] : others;
  writePreference(PREFERENCE, JSON.stringify(all));
  savedRulesStore.setState(readable(all));
}
