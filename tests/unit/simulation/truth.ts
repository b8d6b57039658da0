/**
 * What really happened, which no phone knows: who each player id is, and everything that anybody
 * did to each game. A fact is one such deed, with what its author then saw. Nothing here merges.
 */
import { isFinished } from '../../../src/domain/club/summary.ts';
import { eventKey } from '../../../src/domain/core/log-content.ts';
import { isImported } from '../../../src/domain/core/match.ts';

export const DAY = 86_400;

/** A log as what was entered. Phones may know the same people by other ids. */
export const entriesOf = (events) =>
  events.map((event) => `${'setup' in event ? event.type : eventKey(event)}\n`).join('');

export class Truth {
  /** The person, by each player id on any phone and by each name that was ever theirs alone. */
  personOf = new Map();
  bearerOf = new Map();
  /** Games that were scored on paper: `{ key, day, people, scores }`. No two share a day. */
  paper = [];
  /** Those of them that a phone has had under two players for one person. */
  unknowable = new Set();
  /** For each game, every result that anybody has given it. */
  results = new Map();
  /** For each tournament's game: the tournament, and the places in it that the game takes up. */
  slots = new Map();

  /** A paper game is known by its day, whatever id an import gives it. */
  gameOf({ id, playedAt }) {
    return this.paper.find(({ day }) => day === Math.floor(playedAt / DAY))?.key ?? id;
  }

  resultOf({ sides, places, scores }) {
    const people = sides.map((ids) => ids.map((id) => this.personOf.get(id)));
    return people
      .map((side, at) => `${places[at]}. ${side} ${scores[at]}`)
      .sort()
      .join(', ');
  }

  addResult(game, result) {
    this.results.set(game, new Set([...(this.results.get(game) ?? []), result]));
  }

  /** How a game stands on a phone. Whether its tournament counts it is checked apart. */
  shownOn(phone, game) {
    const shown = phone.club.matches.flatMap((match) => {
      const view = phone.view(match.id);
      if (this.gameOf(match) !== game || view.deleted) return [];
      const standing = view.isVoid ? 'void' : view.status;
      return `${standing}: ${this.resultOf(match)}`;
    });
    return shown.join(' and ') || 'absent';
  }

  /** `file` is the import that did it, or that was undone. */
  note(phone, match, kind, file) {
    const game = this.gameOf(match);
    const { events } = phone.matches.get(match.id);
    const fact = {
      game,
      kind,
      file,
      by: phone.name,
      match: match.id,
      entries: entriesOf(events),
      isRow: isImported(events),
      counts: isFinished(phone.summary(match.id)),
      shown: this.shownOn(phone, game),
      seen: new Set(factsOf(phone.surely, game)),
    };
    phone.surely.add(fact);
    phone.maybe.add(fact);
  }
}

export const factsOf = (facts, game) => [...facts].filter((fact) => fact.game === game);
