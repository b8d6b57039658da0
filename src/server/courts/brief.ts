// What a court's phone is told. Each field is named, so that no new one gets out.

import { pick } from 'es-toolkit';
import { setupFor } from '../../domain/records/fixture-changes.ts';
import {
  COURT_LIMITS,
  type CourtBrief,
  type CourtMatch,
} from '../../domain/records/sync/courts.ts';
import { courtQueues } from '../../domain/tournaments/courts.ts';
import { isCalling } from '../../domain/tournaments/desk/calling.ts';
import { type Fixture, hasBothSides } from '../../domain/tournaments/fixture.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import type { CardAccess } from './cards.ts';

function courtMatch(view: TournamentView, fixture: Fixture): CourtMatch {
  const { match } = fixture;
  return {
    ...pick(fixture, ['stage', 'round', 'time', 'due']),
    setup: setupFor(view, fixture),
    ...(match && { [match.finished ? 'drawn' : 'live']: match.id }),
  };
}

/** The ids of the games of this court, whether or not they count. */
export function gamesOnCourt({ view, sender }: CardAccess): Set<string> {
  if (!view || (sender.refusal && !sender.isPlayedOut)) return new Set();
  const own = new Set(sender.fixtures.map(({ id }) => id));
  const { matches, marked, removed } = view.context;
  return new Set([
    ...[...matches, ...marked, ...removed].flatMap(({ id, fixture }) =>
      own.has(fixture) ? id : [],
    ),
    // A game may name its fixture by another id.
    ...view.fixtures.flatMap(({ id, match }) => (match && own.has(id) ? match.id : [])),
  ]);
}

export function briefOf(access: CardAccess): CourtBrief {
  const { view, card, sender } = access;
  const { refusal } = sender;
  const { name = '', format = 'roundRobin' } = view?.settings ?? {};
  const event = { name, format, game: view?.game ?? '' };
  const place = view?.settings.placeNames?.[card.court - 1];
  if (!view || refusal || !view.started) return { event, place, refusal, matches: [], voided: [] };
  const queue = courtQueues(view).find(({ court }) => court === card.court)?.fixtures ?? [];
  const games = gamesOnCourt(access);
  return {
    event,
    place,
    ...(isCalling(view.settings) && { isCalling: true }),
    matches: queue
      .filter(hasBothSides)
      .slice(0, COURT_LIMITS.matchesAhead)
      .map((fixture) => courtMatch(view, fixture)),
    voided: view.voided.flatMap(({ id }) => (games.has(id) ? id : [])),
  };
}
