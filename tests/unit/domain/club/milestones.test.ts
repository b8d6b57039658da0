import { expect, test } from 'vitest';
import {
  cameByLink,
  featMilestones,
  lacksGames,
  playedBy,
  resultMilestones,
} from '../../../../src/domain/club/milestones.ts';
import { playersAsShown } from '../../../../src/domain/records/link-contents.ts';
import { clubOf, results, withEvents } from '../../support/club.ts';
import { byId, player } from '../../support/players.ts';

function milestonesOfA(matches, players = []) {
  const club = clubOf(matches, { players });
  const member = club.memberOf.get('a');
  return resultMilestones(playedBy(club, member, 'molkky'), member).map((one) =>
    [one.count, one.kind, one.match.id].filter(Boolean).join(' '),
  );
}

const withFirst = (line, changes) =>
  results(line).map((match, at) => (at === 0 ? { ...match, ...changes } : match));

test.each([
  ['the first of two wins', results('b>a a>b a>b'), 'm1'],
  ['a team’s win', results('ca>bd'), 'm0'],
  ['not a shared first place', results('a=b a>b'), 'm1'],
  ['an unrated game', withFirst('a>b a>b', { standing: 'unrated' }), 'm0'],
  ['not a forfeit', withFirst('a>b a>b', { standing: 'forfeited' }), 'm1'],
  ['not a void game', withFirst('a>b a>b', { standing: 'void' }), 'm1'],
  ['not a deleted game', withFirst('a>b a>b', { standing: 'deleted' }), 'm1'],
  ['not an abandoned game', withFirst('a>b a>b', { standing: 'abandoned' }), 'm1'],
  ['not a win at another game', withFirst('a>b a>b', { game: 'euchre' }), 'm1'],
  ['by the corrected date', withFirst('a>b a>b', { playedAt: 2_000_000_000 }), 'm1'],
])('the first win: %s', (_name, matches, id) => {
  expect(milestonesOfA(matches)).toEqual([`firstWin ${id}`]);
});

test('a merged player has one first win', () => {
  const merged = withEvents('c', { type: 'merged', into: 'a' });
  expect(milestonesOfA('c>b a>b', [merged])).toEqual(['firstWin m0']);
});

test('the hundredth game and win are taken back with an earlier game', () => {
  const line = 'b>a '.concat('a>b '.repeat(100));
  expect(milestonesOfA(line)).toEqual(['firstWin m1', '100 wins m100', '100 games m99']);
  expect(milestonesOfA(withFirst('b>a '.repeat(100), { standing: 'deleted' }))).toEqual([]);
});

test('a feat is a milestone the first time only', () => {
  const counted = results('a>b a>b a>b').map((match, counts) => ({ match, counts }));
  const feats = [1, 5].map((least) => ({ title: `${least}`, isIn: (count) => count >= least }));
  expect(featMilestones(counted, feats)).toEqual([
    { kind: 'feat', title: '1', match: counted[1].match },
  ]);
});

test('a player who came in a link is told from one who was made here', () => {
  const own = player('a', 'A');
  const old = { id: 'a', events: own.events.map((event) => ({ ...event, position: event.at })) };
  const sent = [own, old].flatMap((one) => playersAsShown(byId(one), [['a']]));
  expect([own, old, ...sent].map(cameByLink)).toEqual([false, false, true, true]);
});

test('erased games leave a gap, and deleted ones and a file’s rows do not', () => {
  const matches = results('a>b a>b a>b');
  expect(lacksGames(clubOf(matches))).toBe(false);
  expect(lacksGames(clubOf(matches.slice(1)))).toBe(true);
  expect(lacksGames(clubOf(withFirst('a>b a>b', { standing: 'deleted' })))).toBe(false);
  expect(lacksGames(clubOf(withFirst('a>b', { sequence: 7, imported: true })))).toBe(false);
});
