/** A phone in memory. Whatever it does goes through plain changes, as in the app. */
import { buildClub } from '../../../src/domain/club/club.ts';
import { summarise } from '../../../src/domain/club/summary.ts';
import { foldWith } from '../../../src/domain/core/fold.ts';
import { afterChanges } from '../../../src/domain/records/changes.ts';
import { byId, recordsBy } from '../../../src/domain/records/kinds.ts';
import { joinDuplicates } from '../../../src/domain/records/receive/duplicates.ts';
import { planVoids } from '../../../src/domain/records/voids.ts';
import { withTournaments } from '../../../src/domain/tournaments/in-club.ts';
import { rulesFor, TestClub } from '../support/sheets.ts';

const folded = new WeakMap();

function fold(match) {
  if (!folded.has(match)) {
    const view = foldWith(rulesFor, match);
    folded.set(match, { view, summary: summarise(view) });
  }
  return folded.get(match);
}

export class Phone extends TestClub {
  /** The facts that have certainly reached it, and those that may have. See truth.ts. */
  surely = new Set();
  maybe = new Set();
  /** The renames that have reached it, and the matches that its user has agreed to void. */
  renames = new Set();
  voided = new Set();
  /** The matches that the last commit said it would void. */
  warnedOf = [];
  /** Every commit, for a test that also makes them on a real database. */
  commits = [];
  #club;

  constructor(name, now, newId) {
    super();
    Object.assign(this, { name, now, newId });
  }

  get views() {
    return new Map([...this.matches].map(([id, match]) => [id, fold(match).view]));
  }

  get club() {
    const summaries = () => [...this.matches.values()].map((match) => fold(match).summary);
    this.#club ??= withTournaments(
      buildClub(summaries(), this.players, this.settings),
      this.tournaments,
      rulesFor,
    );
    return this.#club;
  }

  view(id) {
    return fold(this.matches.get(id)).view;
  }

  summary(id) {
    return this.club.matches.find((match) => match.id === id);
  }

  #after(changes) {
    const after = afterChanges(this.records, changes, rulesFor);
    if (!after.ok) throw new Error('A change was refused');
    return after.value;
  }

  /** These records, and no others. Of two with one id, the later stands. */
  hold(records) {
    this.players = byId(records.player);
    this.matches = byId(records.match);
    this.tournaments = byId(records.tournament);
    this.imports = [...byId(records.import).values()];
    this.settings = records.club.at(-1) ?? this.settings;
    this.#club = undefined;
  }

  /** The user agrees to whatever the changes are said to void. */
  commit(changes) {
    const voids = planVoids(this.club, this.#after(changes), rulesFor, this.now);
    const after = this.#after([...changes, ...voids.changes]);
    this.warnedOf = voids.voided.map(({ fixture }) => fixture.match.id);
    this.commits.push([...changes, ...voids.changes]);
    const before = this.records;
    this.hold(recordsBy((kind) => [...before[kind], ...after[kind]]));
    for (const { view, fixture } of voids.voided) {
      const { id } = fixture.match;
      // One that only waits for the organiser's choice may yet count.
      if (!this.club.tournaments.get(view.id).pending.has(id)) this.voided.add(id);
    }
    this.now += 7;
  }

  /** `user` says who each stranger is, and whether two matches are one game. */
  receive(source, incoming, user) {
    const answer = (unknownPlayers) =>
      new Map(unknownPlayers.map((one) => [one.id, user.whoIs(one)]).filter(([, id]) => id));
    const { received, changes, duplicates } = this.planIncoming(source, incoming, answer);
    const joined = duplicates.filter(user.isOneGame);
    this.commit([...changes, ...joinDuplicates(received, changes, joined, this.now)]);
    return { changes, joined };
  }
}
