import type { MatchView } from '../../domain/core/fold.ts';
import type { RulesLookup } from '../../domain/core/game.ts';
import { openChoice } from '../../domain/core/versions.ts';
import type { Listing } from './listing.ts';

export function listingOf(view: MatchView, isNew: boolean, rulesFor: RulesLookup): Listing {
  return {
    id: view.id,
    state: view.deleted ? 'deleted' : view.status === 'playing' ? 'playing' : 'ended',
    isNew,
    contested: openChoice(view.match, rulesFor).length > 0,
    sequence: view.setup.sequence,
  };
}
