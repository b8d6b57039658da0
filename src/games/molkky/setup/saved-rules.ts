import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import { nameKey } from '../../../domain/core/names.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { savedRulesOf, saveRules, writtenRules } from '../../../store/play/saved-rules.ts';
import { type MolkkyOptions, optionsSchema } from '../rules/options.ts';

export interface SavedRules {
  name: string;
  options: MolkkyOptions;
}

const GAME = 'molkky';

function readable(): { saved: SavedRules[] } {
  const saved = savedRulesOf(GAME).flatMap(({ name, options }) =>
    v.is(optionsSchema, options) ? { name, options } : [],
  );
  return { saved };
}

export const savedRulesStore = createStore(readable);

writtenRules.subscribe(() => savedRulesStore.setState(readable()));

/** The rules that were last forgotten or replaced. They can be had back while the page is open. */
export const removedRulesStore = createStore<{ removed: SavedRules | null; replaced: boolean }>(
  () => ({ removed: null, replaced: false }),
);

export function savedAs(name: string): SavedRules | undefined {
  return savedRulesStore.getState().saved.find((rules) => nameKey(rules.name) === nameKey(name));
}

/** Replaces the rules of this name, or removes them. */
export function storeRules(name: string, options: MolkkyOptions | null): void {
  const removed = savedAs(name);
  if (removed) removedRulesStore.setState({ removed, replaced: options !== null });
  // After all the others even within one second, since the latest of a name stands.
  const at = Math.max(now(), ...savedRulesOf(GAME).map((saved) => saved.at + 1));
  saveRules([{ game: GAME, name, options, at }]);
}

export function restoreRules({ name, options }: SavedRules): void {
  storeRules(name, options);
  removedRulesStore.setState({ removed: null });
}
