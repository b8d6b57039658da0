import { expect, test } from 'vitest';
import { buildClub } from '../../../../src/domain/club/club.ts';
import { rateGame } from '../../../../src/domain/club/ladder.ts';
import { NO_SETTINGS } from '../../../../src/domain/club/settings.ts';
import { summarise } from '../../../../src/domain/club/summary.ts';
import { foldWith } from '../../../../src/domain/core/fold.ts';
import type { RulesLookup } from '../../../../src/domain/core/game.ts';
import { matchFormatOf } from '../../../../src/domain/core/match-format.ts';
import { makeBackup, parseBackup } from '../../../../src/domain/formats/backup.ts';
import {
  overviewOf,
  partnersIn,
  progressOf,
} from '../../../../src/domain/tournaments/analytics.ts';
import { changeLineup } from '../../../../src/domain/tournaments/entries.ts';
import { withTournaments } from '../../../../src/domain/tournaments/in-club.ts';
import { withMerged } from '../../../../src/domain/tournaments/tournament.ts';
import { rules as euchre } from '../../../../src/games/euchre/rules/index.ts';
import { rules as molkky } from '../../../../src/games/molkky/rules/index.ts';
import { PRESETS } from '../../../../src/games/molkky/rules/presets.ts';
import { makeOutcomeCache, parseOutcomeCache } from '../../../../src/storage/outcome-cache.ts';
import saved from '../../../fixtures/format-1/tournaments.json';
import { entrant, play, playOut, run, started } from '../../support/tournaments.ts';

const rulesFor: RulesLookup = (game) => [molkky, euchre].find(({ id }) => id === game);
const parsed = parseBackup(JSON.stringify(saved), rulesFor);
if (!parsed.ok) throw new Error('The saved tournaments cannot be read');
const { player: players, match: matches, tournament: tournaments } = parsed.value.records;
const summaries = matches.map((match) => summarise(foldWith(rulesFor, match)));
const logs = withMerged(undefined, tournaments);
const clubOf = (all: typeof summaries) =>
  withTournaments(
    buildClub(all, new Map(players.map((one) => [one.id, one])), NO_SETTINGS),
    logs,
    rulesFor,
  );

test('a backup carries tournaments unchanged', () => {
  expect(parseBackup(makeBackup(parsed.value, 1), rulesFor)).toEqual(parsed);
});

test('the cache of outcomes keeps each fixture, its sets and who forfeited', () => {
  const cached = parseOutcomeCache(makeOutcomeCache(summaries));
  expect(cached).toEqual(expect.arrayContaining(summaries));
  expect(cached.filter(({ fixture }) => fixture?.sets.length === 3)).toHaveLength(1);
  expect(cached.filter(({ fixture }) => fixture?.forfeiting.length)).toHaveLength(1);
});

test('void matches and forfeits count in no rating', () => {
  const club = clubOf(summaries);
  const { careers } = rateGame(club, 'molkky');
  const rated = [...careers.values()].flatMap(({ appearances }) =>
    appearances.flatMap(({ match, rated }) => (rated ? match : [])),
  );
  const leftOut = club.matches.filter((match) => match.game === 'molkky' && !rated.includes(match));
  expect(leftOut.map(({ standing }) => standing)).toEqual(['playing', 'void', 'void', 'forfeited']);
});

test('a result folds its own tournament again, and no other', () => {
  const [before, after] = [clubOf(summaries), clubOf(summaries.slice(1))];
  const refolded = [...logs.keys()].filter(
    (id) => before.tournaments.get(id) !== after.tournaments.get(id),
  );
  expect(refolded).toEqual([summaries[0]?.fixture?.tournament]);
});

test.each([
  [molkky, PRESETS.casual, { sets: 1, maxScore: 50, walkoverScore: 50, breaksTies: false }],
  [molkky, PRESETS.competition, { sets: 3, decidedBy: 'sets', breaksTies: true }],
  [molkky, PRESETS['two-sets'], { sets: 2, decidedBy: 'points' }],
  [molkky, PRESETS.molkkout, { sets: 1, walkoverScore: 0, breaksTies: true }],
  [euchre, { hands: 8 }, { sets: 1, maxScore: 32, walkoverScore: 8 }],
])('the match format of case %#', (rules, options, format) => {
  expect(matchFormatOf(rules, options)).toMatchObject(format);
});

test('the analytics leave forfeits out of the averages', () => {
  const view = play(started('roundRobin', 'a b c'), 'b 50-46 c, a 50-30 c, a ff-0 b');
  expect(overviewOf(view)).toMatchObject({
    played: 2,
    unplayed: 1,
    averageScore: 44,
    averageMargin: 12,
  });
  expect(overviewOf(view).margins.map(({ sets }) => sets)).toEqual([1, 0, 0, 0, 1]);
});

test('progress counts no byes, and no reset final before it is needed', () => {
  expect(progressOf(started('doubleElimination', 5))).toEqual({ done: 0, total: 8 });
});

test('each partnership of a rotation is listed once', () => {
  const partners = partnersIn(playOut(started('rotating', 4), () => [10, 6]));
  expect(partners.map(({ wins, points }) => `${wins} ${points}`)).toEqual([
    ...Array(3).fill('1 10'),
    ...Array(3).fill('0 6'),
  ]);
});

test('a substitute is not credited with the games of the player whom they replaced', () => {
  const lineUp = (view, name, ...players) =>
    run(view, (now) => changeLineup(now, entrant(now, name).id, { name: null, players }));
  const played = play(lineUp(started('roundRobin', 'a b c'), 'a', 'a', 'x'), 'a&x 50-30 b');
  const after = play(lineUp(played, 'a&x', 'a', 'y'), 'a&y 20-50 c');
  expect(partnersIn(after)).toEqual([
    { players: ['a', 'x'], games: 1, wins: 1, points: 50 },
    { players: ['a', 'y'], games: 1, wins: 0, points: 20 },
  ]);
});
