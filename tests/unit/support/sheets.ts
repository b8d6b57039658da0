/** A club in memory that files are imported into, as the store does it with the database. */
import { vi } from 'vitest';
import { buildClub } from '../../../src/domain/club/club.ts';
import { changeMember } from '../../../src/domain/club/directory.ts';
import { rateGame } from '../../../src/domain/club/ladder.ts';
import { rankings } from '../../../src/domain/club/rankings.ts';
import { NO_SETTINGS } from '../../../src/domain/club/settings.ts';
import { exists, isFinished, summarise } from '../../../src/domain/club/summary.ts';
import { foldWith } from '../../../src/domain/core/fold.ts';
import { makeBackup, parseBackup } from '../../../src/domain/formats/backup.ts';
import { makeCsv } from '../../../src/domain/formats/sheets/csv.ts';
import {
  playersSheet,
  rankingsSheet,
} from '../../../src/domain/formats/sheets/export/club-sheets.ts';
import { matchesSheet } from '../../../src/domain/formats/sheets/export/match-sheets.ts';
import { tournamentsSheet } from '../../../src/domain/formats/sheets/export/tournament-sheet.ts';
import { rulesIn } from '../../../src/domain/formats/sheets/game-sheet.ts';
import { optionsFor } from '../../../src/domain/formats/sheets/import/options.ts';
import { parseSheet } from '../../../src/domain/formats/sheets/import/parsed-sheet.ts';
import { planImport } from '../../../src/domain/formats/sheets/import/plan.ts';
import { planUndo } from '../../../src/domain/formats/sheets/import/undo.ts';
import { layoutsFor } from '../../../src/domain/formats/sheets/layouts.ts';
import { afterChanges, appendToMatch, mergeAll } from '../../../src/domain/records/changes.ts';
import { isUndone } from '../../../src/domain/records/import-log.ts';
import { byId } from '../../../src/domain/records/kinds.ts';
import { findDuplicates, joinDuplicates } from '../../../src/domain/records/receive/duplicates.ts';
import {
  matchIdsFor,
  planIncoming,
  preselectedAnswers,
  unknownPlayersIn,
} from '../../../src/domain/records/receive/plan.ts';
import { withTournaments } from '../../../src/domain/tournaments/in-club.ts';
import { club as euchre } from '../../../src/games/euchre/club/index.ts';
import { rules as euchreRules } from '../../../src/games/euchre/rules/index.ts';
import { club as kocurme } from '../../../src/games/kocurme/club/index.ts';
import { rules as kocurmeRules } from '../../../src/games/kocurme/rules/index.ts';
import { club as molkky } from '../../../src/games/molkky/club/index.ts';
import { rules as molkkyRules } from '../../../src/games/molkky/rules/index.ts';

// A game's part in the club holds some of its text, and that asks for the browser's language.
vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

export const GAMES = [
  { id: 'molkky', title: 'Mölkky', rules: molkkyRules, ...molkky },
  { id: 'euchre', title: 'Euchre', rules: euchreRules, ...euchre },
  { id: 'kocurme', title: 'Köçürme', rules: kocurmeRules, ...kocurme },
];
export const LAYOUTS = layoutsFor(GAMES);
export const rulesFor = rulesIn(GAMES);
export const NOW = Date.parse('2026-12-20T15:00:00Z') / 1000;

export const EUCHRE =
  'Event,Round,Table,Seat 1,Seat 2,Seat 3,Seat 4,Odds Points,Evens Points,Winner';
export const GENERAL = 'Side 1,Score 1,Side 2,Score 2';

export const lines = (...all) => `${all.join('\n')}\n`;

export function finish(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

/** Each row's verdict, its reason for being skipped, or its problems as "code@column". `^` follows its match. */
export function outcomes({ rows }) {
  return rows.map(({ verdict, skipped, problems, lead }) => {
    if (lead && problems.length === 0) return '^';
    const named = problems.map(
      ({ code, refusal, doubt, column }) =>
        `${refusal ?? doubt?.code ?? code}${column === null ? '' : `@${column}`}`,
    );
    return skipped ?? (named.join(' ') || verdict);
  });
}

/** Options that give this answer to every question of a plan. */
export function answering({ rows }, yes) {
  return { answers: new Map(rows.flatMap((row) => row.questions.map(({ key }) => [key, yes]))) };
}

export const questionsOf = ({ rows }) =>
  rows.map(({ questions }) => questions.map(({ topic }) => topic).join());

let idsMade = 0;

export class TestClub {
  players = new Map();
  matches = new Map();
  tournaments = new Map();
  settings = NO_SETTINGS;
  imports = [];
  practice = [];
  now = NOW;
  zoneAt = () => 7200;
  newId = () => {
    idsMade += 1;
    return `new${idsMade}`;
  };

  get views() {
    return new Map([...this.matches].map(([id, match]) => [id, foldWith(rulesFor, match)]));
  }

  get club() {
    const club = buildClub([...this.views.values()].map(summarise), this.players, this.settings);
    return withTournaments(club, this.tournaments, rulesFor);
  }

  get names() {
    return this.club.members.flatMap(({ name, status }) => (status === 'deleted' ? [] : name));
  }

  get tournament() {
    return [...this.club.tournaments.values()].find(({ deleted }) => !deleted);
  }

  member(name) {
    return this.club.members.find((member) => member.name === name);
  }

  /** Gives the plan, or why the file is refused. */
  plan(file, options = {}) {
    const table = parseSheet(file, LAYOUTS);
    if (!table.ok) return table.code;
    const { club, views, imports, now, zoneAt, newId } = this;
    const layout = LAYOUTS.find(({ id }) => id === options.kind);
    const usual = { layouts: LAYOUTS, imports, game: 'molkky', day: Math.floor(now / 86_400) };
    const all = optionsFor(table.value, { layout, ...options }, usual);
    if (!all) return 'unrecognised';
    const around = {
      club,
      games: GAMES,
      imports,
      now,
      zoneAt,
      newId,
      file: options.file ?? 'a.csv',
    };
    const planWith = (logs) => finish(planImport(table.value, all, { ...around, logs }));
    const first = planWith(new Map());
    const logs = new Map(first.unread.map((id) => [id, views.get(id)]));
    return { ...(logs.size > 0 ? planWith(logs) : first), options: all };
  }

  get records() {
    const [player, match, tournament] = [this.players, this.matches, this.tournaments].map(
      (all) => [...all.values()],
    );
    const { imports, settings, practice } = this;
    return { player, match, tournament, import: imports, club: [settings], practice };
  }

  commit(changes) {
    const after = afterChanges(this.records, changes, rulesFor);
    if (!after.ok) throw new Error('A change was refused');
    const { player, match, tournament, club, import: imports } = after.value;
    for (const one of player) this.players.set(one.id, one);
    for (const one of match) this.matches.set(one.id, one);
    this.tournaments = byId([...this.tournaments.values(), ...tournament]);
    this.imports = [...byId([...this.imports, ...imports]).values()];
    this.settings = club[0] ?? this.settings;
    this.now += 60;
    // Whatever is written has to pass the checks that stored records get when they are read.
    const { bad } = parseBackup(this.backup(), rulesFor).value;
    if (bad.length > 0) throw new Error(`Unreadable: ${JSON.stringify(bad)}`);
  }

  write({ players, matches, tournaments, club }) {
    this.commit(
      mergeAll({ player: players, match: matches, tournament: tournaments, club: club && [club] }),
    );
  }

  append(id, ...changes) {
    this.commit([appendToMatch(id, changes, this.now)]);
  }

  change(name, change) {
    this.write({ players: changeMember(this.member(name), change, this.now) });
  }

  backup() {
    return makeBackup(
      { records: this.records, savedRules: [], sessions: [], unread: [] },
      this.now,
    );
  }

  restore(backup) {
    return this.receive('backup', parseBackup(backup, rulesFor).value.records);
  }

  /** With the answers that are preselected, and only the matches that the store would read. */
  planIncoming(source, incoming, answer = preselectedAnswers) {
    const read = matchIdsFor(incoming, this.club.matches, this.imports);
    const match = read.flatMap((id) => this.matches.get(id) ?? []);
    const lineups = this.club.matches.filter(exists).map(({ sides }) => sides.flat());
    const received = { source, incoming, own: { ...this.records, match }, lineups, rulesFor };
    const plan = planIncoming(received, answer(unknownPlayersIn(received)), this.now);
    return { ...plan, received, duplicates: findDuplicates(received, plan.changes) };
  }

  receive(source, incoming) {
    const { received, changes, duplicates, report } = this.planIncoming(source, incoming);
    const same = duplicates.filter(({ isLikely }) => isLikely);
    this.commit([...changes, ...joinDuplicates(received, changes, same, this.now)]);
    return report;
  }

  import(file, options) {
    const plan = this.plan(file, options);
    if (!plan.ready) throw new Error(`Not ready: ${plan.layout?.id ?? plan}`);
    this.commit(plan.changes);
    return plan;
  }

  /** The latest that is in force, unless told which. */
  undo(position = this.imports.findLastIndex((log) => !isUndone(log))) {
    const { club, imports, views: logs, practice: attempts, now } = this;
    const plan = planUndo(imports[position], { club, imports, logs, attempts, now });
    this.commit(plan.changes);
    return plan;
  }

  /** Leaves the imports with no more than format 1 noted of them. */
  forgetRows() {
    this.imports = this.imports.map(({ id, events: [first, ...later] }) => ({
      id,
      events: [{ ...first, rows: [], held: [], ids: [] }, ...later],
    }));
    return this;
  }

  /** The matches that count, in order, each as its day and its sides from first place to last. */
  results() {
    const { matches, memberOf } = this.club;
    return matches.filter(isFinished).map(({ playedAt, sides, scores, places }) => {
      const named = sides.map(
        (ids, side) =>
          `${places[side]}. ${ids.map((id) => memberOf.get(id).name).sort()} ${scores[side] ?? '-'}`,
      );
      return `${Math.floor(playedAt / 86_400)} ${named.sort().join(' ')}`;
    });
  }

  rankings(game = 'molkky') {
    const { club } = this;
    return rankings(club, rateGame(club, game))
      .map(({ member, rank, rating, games, wins }) => [rank, member.name, rating, games, wins])
      .sort();
  }

  scope(only) {
    const { club, zoneAt } = this;
    return { club, games: GAMES, zoneAt, only, ladderOf: (game) => rateGame(club, game) };
  }

  export(delimiter = ',') {
    const scope = this.scope();
    return {
      rankings: makeCsv(rankingsSheet(scope), delimiter),
      players: makeCsv(playersSheet(scope), delimiter),
      matches: makeCsv(matchesSheet(scope, this.views), delimiter),
      tournaments: makeCsv(tournamentsSheet(scope), delimiter),
    };
  }
}
