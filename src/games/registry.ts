import type { ComponentType } from 'preact';
import type { Rules } from '../domain/core/game.ts';
import { lobbyText } from '../i18n/shell.ts';
import type { GameUi } from './game-ui.ts';

interface GameRegistration {
  /** As files have it, whatever the language. */
  title: string;
  /** A filled path in a 24 by 24 box, for its tile in the lobby. */
  emblem: string;
  /** What a tournament calls the place where one match is played. */
  place: 'court' | 'table';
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
    emblem: 'M4 11l7-3.5V21H4zM13 6.5 20 3v18h-7z',
    place: 'court',
    rules: () => import('./molkky/rules/index.ts'),
    ui: () => import('./molkky/ui/index.ts'),
    setup: () => import('./molkky/setup/index.ts'),
    guide: () => import('./molkky/guide/index.tsx'),
    club: () => import('./molkky/club/index.ts'),
  },
  euchre: {
    title: 'Euchre',
    emblem:
      'M12 2C9 6 3 9 3 13.5a4.2 4.2 0 0 0 7.7 2.4L9 22h6l-1.7-6.1A4.2 4.2 0 0 0 21 13.5C21 9 15 6 12 2z',
    place: 'table',
    rules: () => import('./euchre/rules/index.ts'),
    ui: () => import('./euchre/ui/index.ts'),
    setup: () => import('./euchre/setup/index.tsx'),
    guide: () => import('./euchre/guide/index.tsx'),
    club: () => import('./euchre/club/index.ts'),
  },
  kocurme: {
    title: 'Köçürme',
    emblem:
      'M7 3a4 4 0 1 0 .01 0zm10 0a4 4 0 1 0 .01 0zM7 13a4 4 0 1 0 .01 0zm10 0a4 4 0 1 0 .01 0z',
    place: 'table',
    rules: () => import('./kocurme/rules/index.ts'),
    ui: () => import('./kocurme/ui/index.ts'),
    setup: () => import('./kocurme/setup/index.tsx'),
    guide: () => import('./kocurme/guide/index.tsx'),
    club: () => import('./kocurme/club/index.ts'),
  },
};

export const DEFAULT_GAME = 'molkky';

/** The screens at `/practice`, which are the default game's. */
export const loadPractice = (): Promise<{ default: ComponentType }> =>
  import('./molkky/practice/index.tsx');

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
