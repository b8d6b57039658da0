/** A phone that runs one tournament, on real records in memory. Each name is a player's id too. */

import { foldWith } from '../../../src/domain/core/fold.ts';
import { placesBy } from '../../../src/domain/core/places.ts';
import {
  afterChanges,
  appendToMatch,
  mergeAll,
  mergeRecord,
} from '../../../src/domain/records/changes.ts';
import { enterResult, startLive } from '../../../src/domain/records/fixture-changes.ts';
import { byId, recordsBy, someRecords } from '../../../src/domain/records/kinds.ts';
import { planVoids } from '../../../src/domain/records/voids.ts';
import { exclusionsIn } from '../../../src/domain/tournaments/exclusions.ts';
import { withChanges } from '../../../src/domain/tournaments/tournament.ts';
import { clubFrom, rulesFor } from './device.ts';
import { playOn, START } from './molkky.ts';
import { player } from './players.ts';
import { between, nameOf, pairText, started } from './tournaments.ts';

export function accepted(result) {
  if (!result.ok) throw new Error(`Refused: ${result.code}`);
  return result.value;
}

let made = 0;

export function making() {
  made += 1;
  return { id: `m${made}`, sequence: made, now: START + made, rulesFor };
}

export class Organiser {
  /** Takes what `started` does. */
  static of(...given) {
    const { log, entrants } = started(...given);
    const players = entrants.map(nameOf).map((name) => player(name, name));
    return new Organiser(someRecords({ tournament: [log], player: players }));
  }

  /** What the last commit warned of, such as "a v b". */
  warned = [];

  constructor(records) {
    this.records = records;
    this.club = clubFrom(records);
  }

  get view() {
    return this.club.tournaments.get('t1');
  }

  get champion() {
    return this.view.champion && nameOf(this.view.champion);
  }

  copy() {
    return new Organiser(this.records);
  }

  game(id) {
    return foldWith(rulesFor, byId(this.records.match).get(id));
  }

  standing(id) {
    return this.club.matches.find((match) => match.id === id).standing;
  }

  exclusion(id) {
    return exclusionsIn(this.club).get(id);
  }

  /** Agrees to whatever the changes void. Gives all that was committed. */
  commit(changes) {
    const touched = (some) => accepted(afterChanges(this.records, some, rulesFor));
    const plan = planVoids(this.club, touched(changes), rulesFor, START);
    const all = [...changes, ...plan.changes];
    const after = touched(all);
    this.warned = plan.voided.map(({ fixture }) => pairText(fixture));
    this.records = recordsBy((kind) => [...byId([...this.records[kind], ...after[kind]]).values()]);
    this.club = clubFrom(this.records);
    return all;
  }

  run(command) {
    const log = withChanges(this.view.log, accepted(command(this.view)), START);
    return this.commit([mergeRecord('tournament', log)]);
  }

  /** Another phone's backup or, given ids, a link of those games. */
  receive({ records }, ...ids) {
    const match = records.match.filter(({ id }) => ids.includes(id));
    this.commit(mergeAll(ids.length > 0 ? { match } : records));
  }

  /** Enters or corrects a fixture's result. Gives its match's id. */
  enter(fixture, scores, more = {}) {
    const outcome = { scores, places: placesBy(scores, (a, b) => b - a), ...more };
    const [before, made] = [fixture.match ? this.game(fixture.match.id) : undefined, making()];
    const ending = { type: 'recorded', outcome };
    this.commit(accepted(enterResult(this.view, fixture, ending, before, made)));
    return before?.id ?? made.id;
  }

  /** Results such as "a 50-40 b, c 50-20 d". Gives the ids of their matches. */
  type(results) {
    return results.split(', ').map((text) => {
      const [a, typed, b] = text.split(' ');
      const [fixture, scores] = [between(this.view, a, b), typed.split('-').map(Number)];
      return this.enter(fixture, pairText(fixture) === `${a} v ${b}` ? scores : scores.reverse());
    });
  }

  /** Gives the game's id. */
  scoreLive(a, b) {
    const made = making();
    this.commit(accepted(startLive(this.view, between(this.view, a, b), made)));
    return made.id;
  }

  /** In the notation of `molkky.ts`. */
  throwIn(id, line) {
    const before = this.game(id);
    const { events } = playOn(before, line).match;
    this.commit([appendToMatch(id, events.slice(before.match.events.length), START)]);
  }
}
