import type { Rules, RulesLookup } from '../domain/core/game.ts';

export type RulesLoaders = Readonly<Record<string, { rules(): Promise<{ rules: Rules }> }>>;

let loaders: RulesLoaders = {};
const loaded = new Map<string, Rules>();

/** The app hands the game registry down, so that the store depends on no game. */
export function registerGames(games: RulesLoaders): void {
  loaders = games;
}

export const rulesFor: RulesLookup = (game) => loaded.get(game);

export const gameIds = (): string[] => Object.keys(loaders);

/** Loads the rules of these games, or of all. Unknown names are passed over. */
export async function loadRules(games: readonly string[] = gameIds()): Promise<void> {
  const wanted = Object.entries(loaders).filter(([id]) => games.includes(id) && !loaded.has(id));
  await Promise.all(wanted.map(async ([id, game]) => loaded.set(id, (await game.rules()).rules)));
}
