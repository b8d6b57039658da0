import type { Rules, RulesLookup } from '../domain/core/game.ts';

const MODULES = import.meta.glob<Rules>('../games/*/rules/index.ts', {
  eager: true,
  import: 'rules',
});

const RULES = new Map(Object.values(MODULES).map((rules) => [rules.id, rules]));

export const rulesFor: RulesLookup = (game) => RULES.get(game);

export const GAME_IDS: readonly string[] = [...RULES.keys()];
