import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { Team } from '../core/teams.ts';
import { readStoredPreference, writePreference } from '../platform/preferences.ts';
import { allowTeams } from './roster.ts';

/** How the next match is set up, apart from who plays. It stays on the device. */
export interface Draft {
  /** Null for the default game. */
  game: string | null;
  /** The game's own; null for its defaults. */
  choices: unknown;
  teams: Team[] | null;
  /** Null leaves it to the game. */
  rated: boolean | null;
}

const USUAL: Draft = { game: null, choices: null, teams: null, rated: null };

const teamSchema = v.object({ name: v.string(), players: v.array(v.string()) });
const draftSchema = v.fallback(
  v.object({
    game: v.nullable(v.string()),
    choices: v.unknown(),
    teams: v.nullable(v.pipe(v.array(teamSchema), v.minLength(2))),
    rated: v.nullable(v.boolean()),
  }),
  USUAL,
);

export const draftStore = createStore<Draft>(() =>
  v.parse(draftSchema, readStoredPreference('setup')),
);
allowTeams(draftStore.getState().teams !== null);

export function changeDraft(changes: Partial<Draft>): void {
  const draft = { ...draftStore.getState(), ...changes };
  // The lobby loads the setup's code only when something is remembered.
  const usual = Object.values(draft).every((value) => value === null);
  writePreference('setup', usual ? '' : JSON.stringify(draft));
  allowTeams(draft.teams !== null);
  draftStore.setState(draft);
}
