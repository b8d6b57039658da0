import { showToast } from '../../../components/Toast.tsx';
import type { GameSetup } from '../../../games/game-setup.ts';
import { DEFAULT_GAME, GAMES } from '../../../games/registry.ts';
import { setupText as t } from '../../../i18n/play.ts';
import type { LobbyDraft } from '../../../storage/device/draft.ts';
import { changeDraft, draftStore } from '../../../store/play/draft.ts';

export function gameOf({ game }: LobbyDraft): string {
  return game !== null && Object.hasOwn(GAMES, game) ? game : DEFAULT_GAME;
}

export async function loadSetup(game: string): Promise<GameSetup> {
  const module = await GAMES[game]?.setup();
  if (!module) throw new Error(`No game is registered as ${game}`);
  return module.setup as GameSetup;
}

/** Another game starts from its own defaults. */
export function withGame(draft: LobbyDraft, game: string): LobbyDraft {
  if (game === gameOf(draft)) return draft;
  return { game: game === DEFAULT_GAME ? null : game, choices: null, teams: null, rated: null };
}

async function adopt(game: string, rules: string | null): Promise<void> {
  if (!Object.hasOwn(GAMES, game)) return showToast(t.noSuchGame);
  const draft = withGame(draftStore.getState(), game);
  const choices = rules === null ? null : (await loadSetup(game)).preset(rules);
  if (rules !== null && !choices) showToast(t.noSuchRules);
  changeDraft(choices ? { ...draft, choices, rated: null } : draft);
}

let adopting: Promise<void> = Promise.resolve();

/** Takes `?game=` and `?rules=` off the address, so that a reload does not undo later changes. */
export function adoptAddress(): Promise<void> {
  const query = new URLSearchParams(location.search);
  if (query.has('game') || query.has('rules')) {
    history.replaceState(history.state, '', location.pathname);
    adopting = adopt(query.get('game') ?? DEFAULT_GAME, query.get('rules'));
  }
  return adopting;
}

/** So that a look at another game loses nothing that was set for this one. */
const setAside = new Map<string, LobbyDraft>();

export async function switchGame(game: string): Promise<void> {
  await adoptAddress();
  const draft = draftStore.getState();
  setAside.set(gameOf(draft), draft);
  changeDraft(setAside.get(game) ?? withGame(draft, game));
}
