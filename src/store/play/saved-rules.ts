import { createStore } from 'zustand/vanilla';
import {
  mergeNamedOptions,
  type NamedOptions,
  parseNamedOptions,
  type SavedGameRules,
} from '../../domain/formats/saved-rules.ts';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { gameIds } from '../rules.ts';

/** By game, as this page last wrote them. They last as long as the page if that write failed. */
export const writtenRules = createStore<Record<string, NamedOptions[]>>(() => ({}));

function storedItems(game: string): unknown[] {
  const stored = readStoredPreference(`${game}-rules`);
  return Array.isArray(stored) ? stored : [];
}

export function savedRulesOf(game: string): NamedOptions[] {
  const stored = storedItems(game).flatMap((item) => parseNamedOptions(item) ?? []);
  return mergeNamedOptions([...stored, ...(writtenRules.getState()[game] ?? [])]);
}

export function allSavedRules(): SavedGameRules[] {
  return gameIds().flatMap((game) => savedRulesOf(game).map((saved) => ({ game, ...saved })));
}

/** Merges them in by name. Whatever a later release wrote is kept. */
export function saveRules(incoming: readonly SavedGameRules[]): void {
  for (const id of new Set(incoming.map(({ game }) => game))) {
    const own = incoming.flatMap(({ game, ...saved }) => (game === id ? saved : []));
    const unread = storedItems(id).filter((item) => !parseNamedOptions(item));
    const merged = mergeNamedOptions([...savedRulesOf(id), ...own]);
    writePreference(`${id}-rules`, JSON.stringify([...unread, ...merged]));
    writtenRules.setState({ [id]: merged });
  }
}
