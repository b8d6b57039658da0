import type { MatchView } from '../core/fold.ts';
import type { RulesLookup } from '../core/game.ts';
import type { Listing } from '../core/listing.ts';
import { openChoice } from '../core/versions.ts';

export function listingOf(view: MatchView, isNew: boolean, rulesFor: RulesLookup): Listing {
  return {
    id: view.id,
    state: view.deleted ? 'deleted' : view.status === 'playing' ? 'playing' : 'ended',
    isNew,
    contested: openChoice(view.match, rulesFor).length > 0,
    sequence: view.setup.sequence,
  };
}
