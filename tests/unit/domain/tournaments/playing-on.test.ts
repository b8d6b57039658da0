import { describe, expect, test } from 'vitest';
import { amendSettings } from '../../../../src/domain/tournaments/commands.ts';
import { newlyVoid } from '../../../../src/domain/tournaments/consequences.ts';
import { entrantsIn, type Fixture, isBye } from '../../../../src/domain/tournaments/fixture.ts';
import { deciderOf } from '../../../../src/domain/tournaments/knockout.ts';
import { moveFixture } from '../../../../src/domain/tournaments/moves.ts';
import type { TournamentSettings } from '../../../../src/domain/tournaments/settings.ts';
import { foldTournament, type TournamentView } from '../../../../src/domain/tournaments/view.ts';
import {
  between,
  dueNow,
  entering,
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

const EVERY_PLACE = { places: 256 };
const TWO_UP_TWO_DOWN = { groups: 6, advance: 2, lower: 2, byesByRecord: true };

const amended = (view: TournamentView, settings: Partial<TournamentSettings>): TournamentView =>
  run(view, (now) => amendSettings(now, settings));
const placesIn = ({ ranking }: TournamentView): number[] => ranking.map(({ place }) => place);
const upTo = (last: number): number[] => Array.from({ length: last }, (_, index) => index + 1);
const matching = ({ fixtures }: TournamentView, id: RegExp): Fixture[] =>
  fixtures.filter((fixture) => id.test(fixture.id));
const namesIn = (fixtures: Fixture[]): string[] =>
  [...new Set(fixtures.flatMap(entrantsIn))].sort((a, b) => a.seed - b.seed).map(nameOf);
const pairsOf = (view: TournamentView, id: RegExp): string[] =>
  matching(view, id)
    .filter((fixture) => !isBye(fixture))
    .map(pairText);
const byesIn = (view: TournamentView, id = /^w1-/): string[] =>
  namesIn(matching(view, id).filter(isBye));
const voidedBy = (before: TournamentView, after: TournamentView): string[] =>
  newlyVoid(before, after).map(({ id }) => id);

function playGroups(
  view: TournamentView,
  scoresOf?: Parameters<typeof playDue>[1],
): TournamentView {
  const open = view.fixtures.filter(({ stage, result }) => stage.kind === 'table' && !result);
  return open.length === 0 ? view : playGroups(playDue(view, scoresOf), scoresOf);
}

describe('upper and lower brackets', () => {
  const drawn = playGroups(started('groups', 24, { ...TWO_UP_TWO_DOWN, ...EVERY_PLACE }));

  test('24 teams, 6 groups, two up and two down: brackets of 12, and places 1 to 24', () => {
    const names = upTo(24).map((seed) => `p${seed}`);
    expect(namesIn(matching(drawn, /^w/))).toEqual(names.slice(0, 12));
    expect(namesIn(matching(drawn, /^lower-/))).toEqual(names.slice(12));
    const done = playOut(drawn);
    expect(placesIn(done)).toEqual(upTo(24));
    expect(done.ranking.slice(0, 12).every(({ entrant }) => entrant.seed <= 12)).toBe(true);
    expect(done.champion && nameOf(done.champion)).toBe('p1');
    expect(done.knockout && deciderOf(done.knockout)?.id).toBe('w4-1');
    expect(done.rounds).toHaveLength(3 + 4);
  });

  test('places that are not played for are shared', () => {
    const shared = [1, 2, 3, 3, 5, 5, 5, 5, 9, 9, 9, 9];
    expect(placesIn(playOut(amended(drawn, { places: 0 })))).toEqual([
      ...shared,
      ...shared.map((place) => place + 12),
    ]);
    expect(placesIn(playOut(amended(drawn, { places: 8 }))).slice(0, 16)).toEqual([
      ...upTo(8),
      ...[9, 9, 9, 9, 13, 14, 15, 15],
    ]);
  });

  test('two from one group can meet only in the final of their bracket', () => {
    for (const prefix of ['', 'lower-']) {
      const top = namesIn(matching(drawn, new RegExp(`^${prefix}w1-[1-4]$`)));
      const groups = drawn.leagues.map(
        ({ standings }) => standings.filter(({ entrant }) => top.includes(nameOf(entrant))).length,
      );
      expect(groups).toEqual([1, 1, 1, 1, 1, 1]);
    }
  });

  test('byes go to the best records, and to the first groups without that setting', () => {
    // Everybody wins as their seed says, and the later the group, the more its losers score.
    const scoresOf = ({ sides, stage }: Fixture): [number, number] => {
      const lost = 10 + (stage.kind === 'table' ? (stage.group ?? 0) : 0);
      const [home = 0, away = 0] = sides.map(({ entrants }) => entrants?.[0]?.seed);
      return home < away ? [50, lost] : [lost, 50];
    };
    const criteria: TournamentSettings['criteria'] = ['matchPoints', 'points'];
    const view = playGroups(started('groups', 24, { ...TWO_UP_TWO_DOWN, criteria }), scoresOf);
    expect(byesIn(view, /^lower-w1-/)).toEqual(['p15', 'p16', 'p17', 'p18']);
    const slipped = play(view, 'p1 40-50 p24');
    expect(byesIn(slipped)).toEqual(['p2', 'p3', 'p4', 'p5']);
    expect(byesIn(amended(slipped, { byesByRecord: false }))).toEqual(['p1', 'p2', 'p3', 'p4']);
  });

  test('a record counts for each match played, so a larger group is no advantage', () => {
    // The groups are p1 p6 p7, p2 p5 p8, and p3 p4 p9 p10.
    const view = playGroups(started('groups', 10, { groups: 3, byesByRecord: true, lower: null }));
    expect(byesIn(view)).toEqual(['p1', 'p2']);
    expect(namesIn(matching(view, /^lower-/))).toEqual(['p7', 'p8', 'p9', 'p10']);
  });

  test('a runner-up with a better record than a group winner gets the bye', () => {
    const view = playGroups(started('groups', 9, { groups: 3, byesByRecord: true }));
    const level = play(view, 'p1 50-50 p6, p1 50-50 p7, p6 50-50 p7, p2 50-50 p5, p2 50-50 p8');
    expect(byesIn(play(level, 'p5 50-50 p8, p3 50-50 p4'))).toEqual(['p3', 'p4']);
  });

  test('a knockout without byes does not wait for the other groups', () => {
    const view = started('groups', 8, { groups: 4, advance: 1, byesByRecord: true });
    expect(pairsOf(play(view, 'p1 50-1 p8, p4 50-1 p5'), /^w1/)).toEqual(['p1 v p4', '? v ?']);
  });

  test('those in neither bracket follow by their place in the group', () => {
    const done = playOut(started('groups', 10, { groups: 2, lower: 1, ...EVERY_PLACE }));
    expect(placesIn(done)).toEqual([1, 2, 3, 4, 5, 6, 7, 7, 9, 9]);
  });

  test('somebody who leaves during the groups is in no bracket, and comes last', () => {
    const view = started('groups', 8, { groups: 2, lower: null, ...EVERY_PLACE });
    const done = playOut(run(view, leaving('p1')));
    expect(namesIn(matching(done, /^lower-/))).toEqual(['p6', 'p7', 'p8']);
    expect(rankingText(done)).toBe('1 p2, 2 p3, 3 p4, 4 p5, 5 p6, 6 p7, 7 p8, 8 p1');
  });

  test('a late entry makes the lower bracket larger, until a bracket has begun', () => {
    const view = playGroups(started('groups', 8, { groups: 2, lower: null, ...EVERY_PLACE }));
    expect(placesIn(playOut(run(view, entering('late'))))).toEqual(upTo(9));
    const begun = score(view, matching(view, /^lower-w1-1$/)[0] as Fixture, [50, 1]);
    expect(entering('late')(begun)).toMatchObject({ code: 'knockoutBegun' });
  });

  test('a late entry from another phone does not undo a bracket that waited for every group', () => {
    const view = playGroups(started('groups', 12, { groups: 6, advance: 1, lower: 1 }));
    const opener = matching(view, /^lower-w1-/).findLast(({ due }) => due) as Fixture;
    const begun = score(view, opener, [50, 1]);
    const merged = foldTournament(run(view, entering('late')).log, begun.context);
    expect([merged.voided, merged.unseated.map(nameOf)]).toEqual([[], ['late']]);
  });

  test('a corrected group score voids nothing while the places and byes stay', () => {
    const done = playOut(drawn);
    expect(voidedBy(done, play(done, 'p6 50-45 p19'))).toEqual([]);
    const swapped = voidedBy(done, play(done, 'p18 10-50 p19'));
    expect(swapped.length).toBeGreaterThan(0);
    expect(swapped.filter((id) => !id.startsWith('lower-'))).toEqual([]);
  });

  test('a match of a bracket cannot be moved before the groups', () => {
    const { id } = dueNow(drawn)[0] as Fixture;
    const refusal = moveFixture(drawn, id, { round: 1, court: 1, time: null });
    expect(refusal).toMatchObject({ code: 'beforeFeeder' });
  });
});

describe('matches for places', () => {
  test('every field gets every place, and nobody plays a match for nothing', () => {
    for (let field = 2; field <= 33; field += 1) {
      const done = playOut(started('singleElimination', field, EVERY_PLACE));
      expect(rankingText(done)).toBe(
        upTo(field)
          .map((seed) => `${seed} p${seed}`)
          .join(', '),
      );
      const placeOf = new Map(done.ranking.map(({ entrant, place }) => [entrant, place]));
      for (const fixture of done.fixtures) {
        const [best, worst] = (fixture.stage.kind === 'places' && fixture.stage.places) || [
          1,
          field,
        ];
        const reached = entrantsIn(fixture).map((one) => placeOf.get(one) ?? 0);
        expect(reached.filter((place) => place < best || place > worst)).toEqual([]);
      }
    }
  });

  test('two who both forfeit share the last of the places that they were playing for', () => {
    const view = playDue(started('singleElimination', 8, EVERY_PLACE));
    const done = playOut(play(view, 'p5 ff-ff p8'));
    expect(rankingText(done)).toBe('1 p1, 2 p2, 3 p3, 4 p4, 5 p6, 6 p7, 7 p5, 7 p8');
  });

  test('somebody who goes home gives walkovers', () => {
    const view = playDue(started('singleElimination', 8, EVERY_PLACE));
    expect(rankingText(playOut(run(view, leaving('p5'))))).toMatch(/5 p6, 6 p8, 7 p7, 8 p5$/);
  });

  test.each([
    [null, { 'w3-1': '1/1', third: '2/1', 'place5-2-1': '3/1', 'place7-2-1': '4/1' }],
    [2, { 'place7-2-1': '1/1', 'place5-2-1': '2/1', third: '1/2', 'w3-1': '2/2' }],
  ])('on %s courts, the final has the first court or the last turn', (courts, booked) => {
    const last = started('singleElimination', 8, { ...EVERY_PLACE, courts }).rounds.at(-1);
    const bookings = last?.fixtures.map(({ id, court, turn }) => [id, `${court}/${turn}`]);
    expect(bookings).toEqual(Object.entries(booked));
  });

  test('they follow a knockout after heats too', () => {
    const view = started('heats', 8, { finish: 'knockout', finalists: 8, ...EVERY_PLACE });
    expect(pairsOf(view, /^place|third/)).toHaveLength(5);
  });
});

describe('a consolation bracket', () => {
  // The first round is p4 v p5 and p3 v p6. Then p1 and p2, who had byes, meet their winners.
  const six = started('singleElimination', 6, { consolation: true });
  const twelve = playDue(started('singleElimination', 12, { consolation: true }));

  test('has those who lose in the first round, and orders them', () => {
    const done = playOut(started('singleElimination', 8, { consolation: true }));
    expect(pairsOf(done, /^c/)).toEqual(['p8 v p5', 'p7 v p6', 'p5 v p6']);
    expect(rankingText(done)).toBe('1 p1, 2 p2, 3 p3, 3 p4, 5 p5, 6 p6, 7 p7, 7 p8');
    expect(done.champion && nameOf(done.champion)).toBe('p1');
  });

  test('takes somebody who had a bye and loses, but nobody who has won a match', () => {
    expect(pairsOf(twelve, /^c1/)).toEqual(['? v p9', '? v p12', '? v p10', '? v p11']);
    const upset = play(twelve, 'p1 1-50 p8, p4 50-1 p5');
    expect(pairsOf(upset, /^c1-[12]/)).toEqual(['p1 v p9']);
    expect(byesIn(upset, /^c1/)).toEqual(['p12']);
  });

  test('costs them nothing of the place that they had reached', () => {
    const done = playOut(play(twelve, 'p1 1-50 p8, p1 1-50 p9'));
    expect(rankingText(done)).toContain('5 p1, 5 p5, 5 p6, 5 p7, 9 p9, 10 p10, 11 p11, 11 p12');
  });

  test('of two who both had a bye, it takes the loser', () => {
    const done = playOut(started('singleElimination', 9, { consolation: true }));
    expect(namesIn(matching(done, /^c/))).toEqual(['p5', 'p6', 'p7', 'p9']);
  });

  test('a walkover is no first match', () => {
    const view = run(started('singleElimination', 8, { consolation: true }), leaving('p4'));
    expect(namesIn(matching(playOut(view), /^c/))).toEqual(['p5', 'p6', 'p7', 'p8']);
  });

  test('leaves out whoever plays for a place', () => {
    const upset = (view: TournamentView): string[] =>
      namesIn(matching(play(playDue(view), 'p1 1-50 p4'), /^c/));
    expect(upset(six)).toEqual(['p1', 'p5', 'p6']);
    expect(upset(amended(six, { thirdPlace: true }))).toEqual(['p5', 'p6']);
    expect(upset(amended(six, EVERY_PLACE))).toEqual([]);
  });

  test('a correction voids the matches that followed from it, on both sides', () => {
    const done = playOut(started('singleElimination', 8, { consolation: true }));
    const corrected = score(done, between(done, 'p1', 'p8'), [1, 50]);
    expect(voidedBy(done, corrected).sort()).toEqual(['c1-1', 'c2-1', 'w2-1', 'w3-1']);
  });
});

describe('after the start', () => {
  test.each<Partial<TournamentSettings>>([{ consolation: true }, EVERY_PLACE, { lower: null }])(
    'switching on %o voids nothing, and switching it off voids only its matches',
    (option) => {
      const plain = playOut(started('groups', 24, { groups: 6, thirdPlace: true }));
      const longer = amended(plain, option);
      expect([longer.voided, longer.status]).toEqual([[], 'running']);
      const done = playOut(longer);
      const back = amended(done, { consolation: false, places: 0, lower: 0 });
      expect(rankingText(back)).toBe(rankingText(plain));
      expect(back.voided).toHaveLength(done.context.matches.length - plain.context.matches.length);
    },
  );

  // The first round has four matches, and p1 to p4 have byes.
  const twelve = playDue(started('singleElimination', 12, EVERY_PLACE));

  test('a late entry gets a line in the matches for places', () => {
    expect(placesIn(playOut(run(twelve, entering('late'))))).toEqual(upTo(13));
  });

  test('a late entry gets no bye whose loser would need a line that has been played on', () => {
    const one = play(twelve, 'p9 50-1 p12');
    expect(pairsOf(run(one, entering('late')), /^w1/)).toContain('p3 v late');
    expect(entering('late')(play(one, 'p10 50-1 p11'))).toMatchObject({ code: 'noByeLeft' });

    const merged = foldTournament(run(twelve, entering('late')).log, one.context);
    expect([merged.voided, pairsOf(merged, /^w1/).includes('p3 v late')]).toEqual([[], true]);
  });
});
