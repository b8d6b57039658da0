import { describe, expect, test } from 'vitest';
import { amendSettings, mark, pairNextRound } from '../../../../src/domain/tournaments/commands.ts';
import { newlyVoid } from '../../../../src/domain/tournaments/consequences.ts';
import {
  participationOf,
  suggestsAnnulling,
} from '../../../../src/domain/tournaments/endings/annulling.ts';
import {
  callOffPlayOff,
  creditMissedRounds,
  drawLot,
  orderPlayOff,
  playOffObstacle,
  setAnnulled,
  tiesIn,
} from '../../../../src/domain/tournaments/endings/commands.ts';
import { isPressing } from '../../../../src/domain/tournaments/endings/ties.ts';
import { bringBack } from '../../../../src/domain/tournaments/entries.ts';
import { entrantsIn, isBye } from '../../../../src/domain/tournaments/fixture.ts';
import { drawNightRound, endNight } from '../../../../src/domain/tournaments/night/draws.ts';
import { mergeTournament } from '../../../../src/domain/tournaments/tournament.ts';
import { foldTournament } from '../../../../src/domain/tournaments/view.ts';
import {
  dueNow,
  entering,
  entrant,
  leaving,
  nameOf,
  pairText,
  play,
  playDue,
  playOut,
  rankingText,
  run,
  score,
  started,
} from '../../support/tournaments.ts';

const annul = (view, name, annulled = true) =>
  run(view, setAnnulled(entrant(view, name).id, annulled));
const rowOf = (view, name) =>
  view.leagues.flatMap(({ standings }) => standings).find((row) => nameOf(row.entrant) === name);
const verdicts = (view) =>
  view.leagues[0].standings.map((row) => `${nameOf(row.entrant)} ${row.decidedBy}`);
const playOff = (view) => run(view, orderPlayOff(tiesIn(view).at(-1), 1));
const lot = (view) => run(view, drawLot(tiesIn(view).at(-1)));
const playOffs = (view) => view.fixtures.filter(({ stage }) => stage.kind === 'playOff');

/** Corrects the match of these two in the table, which `play` would take for their play-off. */
function correct(view, a, b, scores) {
  const fixture = view.fixtures.find((one) =>
    [`${a} v ${b}`, `${b} v ${a}`].includes(pairText(one)),
  );
  return score(view, fixture, pairText(fixture) === `${a} v ${b}` ? scores : scores.toReversed());
}

function merged(one, other) {
  const matches = [...new Set([...one.context.matches, ...other.context.matches])];
  return foldTournament(mergeTournament(one.log, other.log), { ...one.context, matches });
}

describe('annulling', () => {
  const left = run(play(started('roundRobin', 'A B C D'), 'D 50-20 A'), leaving('D'));
  const done = play(left, 'A 50-45 B, A 50-10 C, B 50-30 C');

  test('with D’s results annulled, A is champion, and the choice can be changed afterwards', () => {
    expect(nameOf(done.champion)).toBe('B');
    const annulled = annul(done, 'D');
    expect([nameOf(annulled.champion), rankingText(annulled)]).toEqual(['A', '1 A, 2 B, 3 C, 4 D']);
    expect(rowOf(annulled, 'A')).toMatchObject({ played: 2, points: 100, conceded: 55 });
    expect(rowOf(annulled, 'D')).toMatchObject({ played: 0, matchPoints: 0 });
    // A void game would not be rated.
    expect(annulled.voided).toEqual([]);
    expect(rankingText(annul(annulled, 'D', false))).toBe(rankingText(done));
  });

  test('it ends when they come back, and needs a withdrawal', () => {
    const back = run(annul(left, 'D'), (view) => bringBack(view, entrant(view, 'D').id));
    expect(rowOf(back, 'D').matchPoints).toBe(1);
    expect(setAnnulled(entrant(back, 'D').id, true)(back).code).toBe('gone');
  });

  test.each([
    ['roundRobin', 4, 1, true],
    ['roundRobin', 4, 2, false],
    ['swiss', 16, 1, true],
    ['swiss', 16, 2, false],
  ])('%s of %i after %i rounds: preselected is %s', (format, field, rounds, expected) => {
    let view = started(format, field);
    for (let round = 0; round < rounds; round += 1)
      view = playDue(view.nextRound ? run(view, pairNextRound) : view);
    expect(suggestsAnnulling(participationOf(view, entrant(view, 'p1')))).toBe(expected);
  });

  test('in Swiss their opponents get a bye, and nobody Buchholz from them', () => {
    const first = play(started('swiss', 'a b c d', { rounds: 3 }), 'a 50-10 c, b 50-10 d');
    const view = annul(run(first, leaving('a')), 'a');
    expect(rowOf(view, 'c')).toMatchObject({ matchPoints: 1, buchholz: 0, meetings: [] });
    expect(rowOf(view, 'a')).toMatchObject({ place: 4, matchPoints: 0 });
    const second = run(view, pairNextRound).fixtures.filter(({ drawnRound }) => drawnRound === 2);
    expect(second.map(pairText).map((text) => text.split(' v ').sort().join())).toEqual([
      'b,c',
      'bye,d',
    ]);
  });

  test('with partners, the other three keep their game', () => {
    const before = run(playDue(started('rotating', 5)), leaving('p2'));
    const after = annul(before, 'p2');
    for (const name of ['p1', 'p3', 'p4', 'p5'])
      expect(rowOf(after, name).points).toBe(rowOf(before, name).points);
    expect(rowOf(before, 'p2').played).toBeGreaterThan(0);
    expect(rowOf(after, 'p2')).toMatchObject({ place: 5, played: 0, points: 0 });
  });

  test('a heat is won by the best of the others, who keep their points', () => {
    const before = playDue(started('heats', 4, { heatSize: 4, rounds: 2, finish: 'table' }));
    const after = annul(run(before, leaving('p1')), 'p1');
    expect(rowOf(after, 'p2')).toMatchObject({ place: 1, won: 1, points: 30 });
    expect(rowOf(after, 'p1')).toMatchObject({ place: 4, points: 0 });
  });

  test('it decides who leaves a group for the knockout', () => {
    const group = started('groups', 'A B C D', { groups: 1, advance: 2 });
    const played = play(
      run(play(group, 'D 50-20 A'), leaving('D')),
      'A 50-45 B, A 50-10 C, B 50-30 C',
    );
    expect([played, annul(played, 'D')].map((view) => pairText(view.knockout.fixtures[0]))).toEqual(
      ['B v A', 'A v B'],
    );
  });
});

describe('a Swiss latecomer', () => {
  const twoRounds = playDue(run(playDue(started('swiss', 7, { rounds: 4 })), pairNextRound));
  const joined = run(twoRounds, entering('late'));
  const credited = (view, points) =>
    run(view, creditMissedRounds([entrant(view, 'late').id], points));
  const thirdRound = (view) =>
    run(view, pairNextRound).fixtures.find((one) =>
      entrantsIn(one).some((who) => nameOf(who) === 'late'),
    );

  test.each([
    [0, 0],
    [0.5, 1],
  ])('with %d for each missed round, is paired at round 3 among those on %d', (points, total) => {
    const view = credited(joined, points);
    expect(rowOf(view, 'late')).toMatchObject({ matchPoints: total, played: 0, won: 0 });
    const opponent = entrantsIn(thirdRound(view))
      .map(nameOf)
      .find((name) => name !== 'late');
    expect(rowOf(view, opponent).matchPoints).toBe(total);
  });

  test('does not get the next bye, and is credited for no later round', () => {
    const view = credited(
      run(
        playDue(run(playDue(started('swiss', 6, { rounds: 4 })), pairNextRound)),
        entering('late'),
      ),
      0.5,
    );
    expect(isBye(thirdRound(view))).toBe(false);
    expect(rowOf(playOut(view), 'late').credit).toBe(1);
  });

  test('only a late entry is credited', () => {
    expect(creditMissedRounds([entrant(joined, 'p1').id], 0.5)(joined).code).toBe('gone');
  });
});

describe('a full tie', () => {
  const CYCLE = 'a 50-30 b, b 50-30 c, c 50-30 a';
  const three = play(started('roundRobin', 'a b c'), CYCLE);
  const two = play(started('roundRobin', 'a b c'), 'a 40-40 b, a 50-30 c, b 50-30 c');

  test('goes to the seed, and can be settled only once the table has ended', () => {
    expect(verdicts(two)).toEqual(['a seed', 'b seed', 'c null']);
    expect(tiesIn(two).map((tie) => isPressing(two, tie))).toEqual([true]);
    expect(tiesIn(play(started('roundRobin', 'a b c'), 'a 40-40 b'))).toEqual([]);
    expect(tiesIn(playDue(started('swiss', 8), () => [40, 40]))).toEqual([]);
  });

  test('a play-off has to be won, and adds to no total', () => {
    const ordered = playOff(two);
    expect([ordered.status, ordered.champion, dueNow(ordered).map(pairText)]).toEqual([
      'running',
      null,
      ['a v b'],
    ]);
    expect(play(ordered, 'a 40-40 b').status).toBe('running');
    const done = play(ordered, 'b 50-10 a');
    expect([nameOf(done.champion), verdicts(done)]).toEqual([
      'b',
      ['b playOff', 'a playOff', 'c null'],
    ]);
    expect(rowOf(done, 'b')).toMatchObject({ played: 2, points: 90 });
  });

  test('three play each other, and if they are level again, play again or draw a lot', () => {
    expect(rankingText(play(playOff(three), 'c 50-1 a, c 50-1 b, b 50-1 a'))).toBe('1 c, 2 b, 3 a');
    const again = play(playOff(three), CYCLE);
    expect(tiesIn(again).map(({ attempt, by }) => [attempt, by])).toEqual([
      [1, 'playOff'],
      [2, 'seed'],
    ]);
    expect(rankingText(play(playOff(again), 'b 50-1 a, b 50-1 c, c 50-1 a'))).toBe('1 b, 2 c, 3 a');
    expect(verdicts(lot(again)).every((text) => text.endsWith('lot'))).toBe(true);
  });

  test('a group’s qualifying place waits for its play-off', () => {
    const group = play(
      started('groups', 'a b c', { groups: 1, advance: 2 }),
      'a 50-30 b, a 50-30 c, b 40-40 c',
    );
    const final = (view) => view.knockout.fixtures[0];
    const ordered = playOff(group);
    const done = play(ordered, 'c 50-10 b');
    expect([group, ordered, done].map(final).map(pairText)).toEqual(['a v b', '? v ?', 'a v c']);
    expect(final(done).round).toBeGreaterThan(playOffs(done)[0].round);
    expect(nameOf(play(done, 'c 50-0 a').champion)).toBe('c');
  });

  test.each([
    ['swiss', { rounds: 1 }, 4],
    ['rotating', { rounds: 1 }, 4],
    ['heats', { rounds: 1, heatSize: 3, finish: 'table' }, 9],
    ['heats', { rounds: 1, heatSize: 3, finish: 'finalHeat', finalists: 2 }, 9],
  ])('%s %j is played off', (format, settings, field) => {
    const view = playDue(started(format, field, settings));
    const [tie] = tiesIn(view);
    const worseSeedWins = ({ sides }) => sides.map(({ entrants }) => entrants[0].seed);
    const done = playOut(run(view, orderPlayOff(tie, 1)), worseSeedWins);
    expect(playOffs(done).length).toBe(1);
    expect(done.champion.id).toBe(tie.entrants.at(-1).id);
    expect(done.voided).toEqual([]);
  });

  test('some ties cannot be played off', () => {
    const obstacle = (view, fewest) => playOffObstacle(view, tiesIn(view)[0], fewest);
    expect(obstacle(two, 2)).toBe('needsPartners');
    expect(obstacle(playDue(started('swiss', 18, { rounds: 1 })), 1)).toBe('tooMany');
    const ended = run(playDue(started('roundRobin', 4)), mark('ended'));
    expect([obstacle(ended, 1), rowOf(lot(ended), 'p3').decidedBy]).toEqual(['ended', 'lot']);
  });

  test('a Swiss that was ended between rounds goes on for a play-off, and for no other round', () => {
    const ended = run(playDue(started('swiss', 4, { rounds: 3 })), mark('ended'));
    const ordered = run(ended, orderPlayOff(tiesIn(ended)[0], 1));
    expect([ordered.status, dueNow(ordered).map(pairText)]).toEqual(['running', ['p1 v p2']]);
    const done = play(ordered, 'p2 50-1 p1');
    expect([done.status, nameOf(done.champion)]).toEqual(['finished', 'p2']);
    expect(run(ordered, callOffPlayOff(tiesIn(ordered)[0])).ended).toBe(true);
    expect(run(ordered, mark('resumed')).nextRound).toBe(2);
  });

  test('a club night that has ended goes on for a play-off, and draws nothing more', () => {
    const night = started('clubNight', 4, { sideSize: 1 });
    const ended = run(playDue(night.nextRound ? run(night, pairNextRound) : night), endNight);
    const [tie] = tiesIn(ended);
    const ordered = run(ended, orderPlayOff(tie, 1));
    expect(dueNow(ordered)).toEqual(playOffs(ordered));
    expect(drawNightRound(ordered, null).code).toBe('noRoundLeft');
    const done = playOut(ordered, () => [10, 50]);
    expect([done.status, done.champion.id]).toEqual([
      'finished',
      entrantsIn(playOffs(done)[0])[1].id,
    ]);
    // Ended again before it was played, the play-off has decided nothing.
    expect(verdicts(run(ordered, endNight))).toEqual(verdicts(ended));
  });

  test('a lot is drawn once, alike on two phones, and favours nobody', () => {
    const drawn = lot(three);
    expect(drawLot(tiesIn(drawn)[0])(drawn).code).toBe('gone');
    expect(orderPlayOff(tiesIn(drawn)[0], 1)(drawn).code).toBe('gone');
    const elsewhere = lot(run(three, (view) => amendSettings(view, { name: 'Cup' })));
    expect([elsewhere, merged(drawn, elsewhere)].map(rankingText)).toEqual([
      rankingText(drawn),
      rankingText(drawn),
    ]);

    const orders = new Map();
    for (let id = 0; id < 1200; id += 1) {
      const order = drawLot(tiesIn(three)[0])({ ...three, id: `t${id}` }).value[0].order.join();
      orders.set(order, (orders.get(order) ?? 0) + 1);
    }
    expect([...orders.values()].filter((count) => count > 150 && count < 250).length).toBe(6);
  });

  test('of a lot and a play-off from two phones, the lot stands unless the play-off has begun', () => {
    const [drawn, ordered] = [lot(two), playOff(two)];
    const played = play(ordered, 'b 50-10 a');
    for (const [other, by] of [
      [ordered, 'lot'],
      [played, 'playOff'],
    ]) {
      expect(
        [merged(drawn, other), merged(other, drawn)].map((view) => rowOf(view, 'a').decidedBy),
      ).toEqual([by, by]);
    }
  });

  test('a correction that dissolves the tie voids its play-off, and sets its lot aside', () => {
    const done = play(playOff(two), 'b 50-10 a');
    const corrected = correct(done, 'a', 'b', [50, 40]);
    expect([rankingText(corrected), newlyVoid(done, corrected)]).toEqual([
      '1 a, 2 b, 3 c',
      playOffs(done),
    ]);
    const drawn = lot(two);
    const apart = correct(drawn, 'a', 'b', [40, 50]);
    expect(verdicts(apart)).toEqual(['b null', 'a null', 'c null']);
    expect(verdicts(correct(apart, 'a', 'b', [40, 40]))).toEqual(verdicts(drawn));
  });

  test('those who remain of a tie keep their match and their lot; a tie that grows is open again', () => {
    const level = play(started('roundRobin', 'a b c', { criteria: ['points'] }), CYCLE);
    const done = play(playOff(level), 'c 50-1 a, c 50-1 b, b 50-1 a');
    const fewer = correct(done, 'b', 'c', [50, 20]);
    expect([verdicts(fewer), fewer.voided.length]).toEqual([
      ['b playOff', 'a playOff', 'c null'],
      2,
    ]);
    const drawn = lot(level);
    expect(verdicts(correct(drawn, 'b', 'c', [50, 20])).slice(0, 2)).toEqual(
      verdicts(drawn).filter((text) => text !== 'c lot'),
    );
    const grown = correct(lot(correct(level, 'b', 'c', [50, 20])), 'b', 'c', [50, 30]);
    expect(verdicts(grown)).toEqual(['a seed', 'b seed', 'c seed']);
  });

  test('a play-off can be called off, is lost by withdrawing, and closes the entries once begun', () => {
    const ordered = playOff(two);
    expect(verdicts(run(ordered, callOffPlayOff(tiesIn(ordered)[0])))).toEqual(verdicts(two));
    expect(nameOf(run(ordered, leaving('a')).champion)).toBe('b');
    expect(entering('d')(play(playOff(three), 'a 50-1 b')).code).toBe('playOffBegun');
  });
});

test('an annulled side is last of all, also where a knockout follows the groups', () => {
  const groups = started('groups', 7, { groups: 2, advance: 2 });
  const small = groups.leagues.find(({ standings }) => standings.length === 3);
  const name = nameOf(small.standings[0].entrant);
  const { ranking } = playOut(annul(run(groups, leaving(name)), name));
  expect(ranking.map(({ place }) => place).slice(4)).toEqual([5, 6, 7]);
  expect(nameOf(ranking[6].entrant)).toBe(name);
});

test('whoever lost a heat of two to an annulled side has won it, and keeps their points', () => {
  const heats = started('heats', 5, { heatSize: 3, rounds: 1, finish: 'table' });
  const pair = heats.fixtures.find(({ sides }) => sides.length === 2);
  const [winner, loser] = entrantsIn(pair).map(nameOf);
  const view = annul(run(score(heats, pair, [50, 31]), leaving(winner)), winner);
  expect(view.ranking.find((row) => nameOf(row.entrant) === loser).tally).toMatchObject({
    won: 1,
    lost: 0,
    points: 31,
  });
});
