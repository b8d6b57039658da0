import { createStore } from 'zustand/vanilla';
import { readStoredPreference, writePreference } from '../../platform/preferences.ts';
import { SPACE } from '../../platform/space.ts';
import {
  type LobbyDraft,
  makeDraft,
  parseDraft,
  withPlaceholdersReplaced,
} from '../../storage/device/draft.ts';
import { type AppState, appStore } from '../state.ts';
import { allowTeams } from './roster.ts';

export const draftStore = createStore<LobbyDraft>(() =>
  parseDraft(readStoredPreference(`${SPACE}setup`)),
);
allowTeams(draftStore.getState().teams !== null);

export function changeDraft(changes: Partial<LobbyDraft>): void {
  if (changes === draftStore.getState()) return;
  const draft = { ...draftStore.getState(), ...changes };
  writePreference(`${SPACE}setup`, makeDraft(draft));
  allowTeams(draft.teams !== null);
  draftStore.setState(draft);
}

function replacePlaceholders({ index }: AppState, before?: AppState): void {
  if (index.roster === before?.index.roster) return;
  changeDraft(
    withPlaceholdersReplaced(draftStore.getState(), [...index.roster, ...index.recentPlayers]),
  );
}

replacePlaceholders(appStore.getState());
appStore.subscribe(replacePlaceholders);
