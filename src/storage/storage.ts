import type { MatchView } from '../domain/core/fold.ts';
import type { RulesLookup } from '../domain/core/game.ts';
import { type Database, openDatabase } from './database.ts';

/** One device's database. Everything in this folder is handed one, and keeps no state of its own. */
export interface Storage extends Database {
  rulesFor: RulesLookup;
  /** The match that was written last, so that a throw need not check its whole log again. */
  latest?: MatchView;
  /** Only a club's database has an outbox. It is told of each commit that adds to it, or cannot. */
  outbox?: { onQueued?(): void; onTooLarge?(): void };
}

export function openStorage(name: string, rulesFor: RulesLookup): Storage {
  return { ...openDatabase(name), rulesFor };
}
