import type { ComponentType } from 'preact';
import type { Rules } from '../domain/core/game.ts';
import { lobbyText } from '../i18n/shell.ts';
import type { GameUi } from './game-ui.ts';

interface GameRegistration {
  /** As files have it, whatever the language. */
  title: string;
  rules(): Promise<{ rules: Rules }>;
  /** Typed by the game for its own state; it is only ever given matches folded by its own rules. */
  ui(): Promise<{ ui: object }>;
  /** Its part of the lobby, typed for its own choices in the same way. */
  setup(): Promise<{ setup: object }>;
  /** The page that teaches its rules. */
  guide(): Promise<{ Guide: ComponentType }>;
  club(): Promise<{ club: object }>;
}

export const GAMES: Readonly<Record<string, GameRegistration>> = {
  molkky: {
    title: 'Mölkky',
    rules: () => import('./molkky/rules/index.ts'),
    ui: () => import('./molkky/ui/index.ts'),
    setup: () => import('./molkky/setup/index.ts'),
    guide: () => import('./molkky/guide/index.tsx'),
    club: () => import('./molkky/club/index.ts'),
  },
  euchre: {
    title: 'Euchre',
    rules: () => import('./euchre/rules/index.ts'),
    ui: () => import('./euchre/ui/index.ts'),
    setup: () => import('./euchre/setup/index.tsx'),
    guide: () => import('./euchre/guide/index.tsx'),
    club: () => import('./euchre/club/index.ts'),
  },
  kocurme: {
    title: 'Köçürme',
    rules: () => import('./kocurme/rules/index.ts'),
    ui: () => import('./kocurme/ui/index.ts'),
    setup: () => import('./kocurme/setup/index.tsx'),
    guide: () => import('./kocurme/guide/index.tsx'),
    club: () => import('./kocurme/club/index.ts'),
  },
};

export const DEFAULT_GAME = 'molkky';

/** A game's name on screen. */
export function titleOf(game: string): string {
  const translated: Partial<Record<string, string>> = lobbyText.gameNames;
  return translated[game] ?? GAMES[game]?.title ?? game;
}

const loaded = new Map<string, GameUi>();

export function gameUi(game: string): GameUi | undefined {
  return loaded.get(game);
}

export async function loadGameUi(game: string): Promise<void> {
  const module = await GAMES[game]?.ui();
  if (module) loaded.set(game, module.ui as GameUi);
}
