import { describe, expect, test } from 'vitest';
import { TOURNAMENT_FORMATS } from '../../../../src/domain/club/tournament-defaults.ts';
import {
  amendSettings,
  inSequence,
  mark,
  pairNextRound,
  revertToPlanning,
  startTournament,
  type TournamentCommand,
} from '../../../../src/domain/tournaments/commands.ts';
import { bringBack, changeLineup, seed } from '../../../../src/domain/tournaments/entries.ts';
import type { FixtureMatch } from '../../../../src/domain/tournaments/fixture.ts';
import { inOrderReceived } from '../../../../src/domain/tournaments/latest.ts';
import { moveFixture, timeClash } from '../../../../src/domain/tournaments/moves.ts';
import { fixMismatch, mismatchOf } from '../../../../src/domain/tournaments/pairing.ts';
import { mergeTournament } from '../../../../src/domain/tournaments/tournament.ts';
import {
  fixtureById,
  foldTournament,
  type TournamentView,
} from '../../../../src/domain/tournaments/view.ts';
import {
  dueNow,
  entering,
  entrant,
  leaving,
  nameOf,
  pairText,
  planned,
  play,
  playDue,
  playOut,
  rankingText,
  run,
  started,
} from '../../support/tournaments.ts';

/** Both phones' records together. Checks that the order does not matter. */
function merged(
  a: TournamentView,
  b: TournamentView,
  personOf = (id: string) => id,
): TournamentView {
  const [one, other] = [
    [a, b],
    [b, a],
  ].map(([first, second]) => {
    const all = [...first.context.matches, ...second.context.matches];
    const matches = [...new Map(all.map((match) => [match.id, match])).values()];
    return foldTournament(mergeTournament(first.log, second.log), {
      ...first.context,
      matches,
      personOf,
    });
  });
  expect(other.fixtures).toEqual(one.fixtures);
  return one;
}

function voiding(view: TournamentView, marked: FixtureMatch[]): TournamentView {
  const matches = view.context.matches.filter((match) => !marked.includes(match));
  return foldTournament(view.log, { ...view.context, matches, marked });
}

const reversing: TournamentCommand = (view) =>
  seed(view, 'hand', view.entrants.map(({ id }) => id).reverse());
/** Puts this phone's next events after the other's. */
const idling = inSequence(
  ...Array.from({ length: 6 }, () => [mark('archived'), mark('reinstated')]).flat(),
);
const round = (view: TournamentView, number: number): string[] =>
  view.fixtures.filter(({ drawnRound }) => drawnRound === number).map(pairText);

/** With matches to play, which a club night has only once a round is drawn. */
const underWay = (format, field): TournamentView =>
  format === 'clubNight'
    ? run(started(format, field, { rounds: 3 }), pairNextRound)
    : started(format, field);

describe('play beats planning', () => {
  test.each(TOURNAMENT_FORMATS)('a stale "Back to planning" voids nothing in %s', (format) => {
    const base = underWay(format, 8);
    const played = playOut(base);
    for (const stale of [
      revertToPlanning,
      inSequence(revertToPlanning, reversing, startTournament),
    ]) {
      const view = merged(played, run(run(base, idling), stale));
      expect([view.voided, view.disputes, view.status]).toEqual([[], [], 'finished']);
      expect(view.champion?.id).toBe(played.champion?.id);
    }
  });

  test('with nothing played, it stands', () => {
    const base = started('singleElimination', 4);
    expect(merged(base, run(base, revertToPlanning)).status).toBe('planned');
  });

  test('a format or a line-up that was changed without seeing the start voids nothing', () => {
    const base = planned('singleElimination', 'a b c d');
    const stale = run(
      base,
      inSequence(
        (view) => amendSettings(view, { format: 'swiss' }),
        (view) => changeLineup(view, entrant(view, 'a').id, { name: null, players: ['z'] }),
      ),
    );
    expect(merged(playOut(run(run(base, idling), startTournament)), stale).voided).toEqual([]);
  });

  test('of two draws that both have results, the organiser keeps one', () => {
    const base = planned('singleElimination', 'a b c d');
    const other: TournamentCommand = (view) =>
      seed(
        view,
        'hand',
        ['a', 'd', 'b', 'c'].map((name) => entrant(view, name).id),
      );
    const view = merged(
      playDue(run(base, startTournament)),
      play(run(base, inSequence(other, startTournament)), 'a 50-1 c'),
    );
    expect(view.disputes).toMatchObject([
      { over: 'draw', counting: { length: 2 }, waiting: { length: 1 } },
    ]);
    const chosen = voiding(view, view.disputes[0].counting);
    expect([chosen.disputes, dueNow(chosen).map(pairText)]).toEqual([[], ['d v b']]);
  });
});

describe('two pairings of one Swiss round', () => {
  const base = playDue(started('swiss', 'a b c d e f g h'));
  const ours = run(base, pairNextRound);
  const theirs = run(run(base, idling), inSequence(leaving('b'), pairNextRound));

  test('the one with results stands', () => {
    const view = merged(playDue(ours), theirs);
    expect([round(view, 2), view.voided, view.disputes]).toEqual([round(ours, 2), [], []]);
  });

  test('where both have some, the organiser chooses', () => {
    const view = merged(playDue(ours), playDue(theirs));
    const [dispute, ...others] = view.disputes.filter(({ over }) => over === 'pairing');
    expect(others).toEqual([]);
    expect(round(voiding(view, dispute.waiting), 2)).toEqual(round(ours, 2));
    expect(round(voiding(view, dispute.counting), 2)).toEqual(round(theirs, 2));
  });
});

describe('two results for one fixture', () => {
  const base = started('singleElimination', 'a b c d');

  test('one counts whatever the clocks say, and the organiser is asked', () => {
    const [ours, theirs] = [play(base, 'a 50-1 d'), play(base, 'd 50-1 a')];
    const view = merged(ours, theirs);
    const [{ over, counting, waiting }] = view.disputes;
    expect([over, counting.length, waiting.length]).toEqual(['result', 1, 1]);
    waiting[0].playedAt = 253_402_300_000;
    waiting[0].sequence = 9_999;
    expect(merged(ours, theirs).disputes[0].counting).toEqual(counting);
    expect(voiding(view, counting).fixtures[0].match).toBe(waiting[0]);
  });

  test.each(['a', 'd'])('the one that was played on from counts meanwhile: %s', (winner) => {
    const phones = [play(base, 'a 50-1 d'), play(base, 'd 50-1 a')];
    const [on, behind] = winner === 'a' ? phones : phones.toReversed();
    expect(nameOf(merged(play(on, `b 50-1 c, ${winner} 50-1 b`), behind).champion)).toBe(winner);
  });

  test('a final belongs to the results that led to it, even if the same two get there', () => {
    const first = playOut(started('doubleElimination', 7));
    const final = fixtureById(first, 'final');
    const again = playOut(play(started('doubleElimination', 7), 'p5 50-1 p4'));
    expect(pairText(fixtureById(again, 'final'))).toBe(pairText(final));
    const matches = again.context.matches.filter(({ fixture }) => fixture !== 'final');
    const view = foldTournament(again.log, {
      ...again.context,
      matches: [...matches, final.match],
    });
    expect([view.champion, view.voided]).toEqual([null, [final.match]]);
  });
});

describe('a late entry on each phone', () => {
  test.each([
    ['roundRobin', 4],
    ['groups', 8],
    ['singleElimination', 6],
    ['doubleElimination', 5],
  ] as const)('both are seated in %s, and either may have played', (format, field) => {
    const base = started(format, field);
    const [x, y] = [run(base, entering('x')), run(base, entering('y'))];
    const playing = (view: TournamentView, name: string): TournamentView => {
      const pair = view.fixtures.map(pairText).find((text) => text.split(' v ').includes(name));
      return play(view, pair.replace('v', '50-1'));
    };
    for (const view of [merged(playing(x, 'x'), y), merged(x, playing(y, 'y'))]) {
      const done = playOut(view);
      expect([done.voided, done.unseated]).toEqual([[], []]);
      expect(done.ranking.every(({ tally }) => tally.played > 0)).toBe(true);
    }
  });

  test('two who were given the last bye play for it', () => {
    const base = started('singleElimination', 7);
    const view = merged(run(base, entering('x')), run(base, entering('y')));
    expect(pairText(view.fixtures[0])).toMatch(/^[xy] v [xy]$/);
    const done = playOut(play(view, 'y 50-1 x'));
    expect([done.voided, pairText(fixtureById(done, 'w1-1'))]).toEqual([[], 'p1 v y']);
    expect(rankingText(done)).toMatch(/9 x$/);
  });

  test.each([
    ['singleElimination', 7],
    ['groups', 8],
  ] as const)('one that comes too late for %s voids nothing, and is named', (format, field) => {
    const base = started(format, field);
    const view = merged(playOut(base), run(base, entering('x')));
    expect([view.voided, view.unseated.map(nameOf)]).toEqual([[], ['x']]);
  });

  test.each([
    ['swiss', 4],
    ['rotating', 6],
  ] as const)('in %s, seating them is offered', (format, field) => {
    const base = started(format, field);
    const view = merged(run(base, entering('x')), run(base, entering('y')));
    const mended = run(view, fixMismatch);
    expect(round(mended, 1).join()).toMatch(/x.*y|y.*x/);
    expect(mismatchOf(mended)).toBeNull();
  });
});

describe('the same people under two ids', () => {
  const personOf = (id: string): string => id.toLowerCase();

  test.each(TOURNAMENT_FORMATS)(
    'are one entrant in %s, and keep both phones’ results',
    (format) => {
      const ours = playDue(underWay(format, 'a b c d e f g h'));
      const theirs = underWay(format, 'A B C D E F G H');
      const [, ...later] = playOut(theirs).context.matches.filter(
        (match) =>
          !dueNow(theirs)
            .slice(1)
            .some(({ id }) => id === match.fixture),
      );
      const ahead = playOut(theirs);
      const view = merged(
        ours,
        { ...ahead, context: { ...ahead.context, matches: later } },
        personOf,
      );
      expect([view.entrants.length, view.voided, view.status]).toEqual([8, [], 'finished']);
    },
  );

  test('stay two entrants if they were drawn as two', () => {
    const view = play(started('singleElimination', 'a b A d'), 'a 50-1 d');
    expect(merged(view, view, personOf).entrants).toHaveLength(4);
  });
});

describe('Swiss comings and goings', () => {
  const returning: TournamentCommand = (view) => bringBack(view, entrant(view, 'd').id);

  test('a latecomer does not get the next bye', () => {
    const view = run(run(playDue(started('swiss', 'a b c d')), entering('late')), pairNextRound);
    expect(round(view, 2).join()).toMatch(/late v [a-d]|[a-d] v late/);
    expect(view.ranking.find((row) => nameOf(row.entrant) === 'late').tally.matchPoints).toBe(0);
  });

  test('bringing somebody back offers a new pairing of an unplayed round', () => {
    const paired = run(
      playDue(started('swiss', 'a b c d e f')),
      inSequence(leaving('d'), pairNextRound),
    );
    expect(mismatchOf(paired)).toBeNull();
    const back = run(paired, returning);
    expect(mismatchOf(back)).toMatchObject({ round: 2, afresh: true });
    expect(round(run(back, fixMismatch), 2).join()).not.toContain('bye');
  });

  test('in a round that has begun, they are offered whoever has the bye', () => {
    const paired = run(
      playDue(started('swiss', 'a b c d e f')),
      inSequence(leaving('d'), pairNextRound),
    );
    const back = run(play(paired, round(paired, 2)[0].replace('v', '50-1')), returning);
    const mended = run(back, fixMismatch);
    expect([round(mended, 2).slice(0, 2), mended.voided]).toEqual([
      round(paired, 2).slice(0, 2),
      [],
    ]);
    expect(round(mended, 2)[2]).toMatch(/ v d$/);
  });
});

test('a time before a match that leads here, or after one that follows, is questioned', () => {
  const view = run(started('singleElimination', 8), (now) =>
    moveFixture(now, 'w1-1', { round: 1, court: 1, time: '15:00' }),
  );
  const final = fixtureById(view, 'w3-1');
  expect(timeClash(view, final, '14:00')).toMatchObject({
    fixture: { id: 'w1-1' },
    comes: 'before',
  });
  expect(timeClash(view, final, '16:00')).toBeNull();
  const booked = run(view, (now) =>
    moveFixture(now, 'w3-1', { round: 3, court: 1, time: '16:00' }),
  );
  expect(timeClash(booked, fixtureById(booked, 'w2-2'), '17:00')?.comes).toBe('after');
});

test('a result from another phone is the latest, whatever its sequence number', () => {
  const view = play(started('roundRobin', 'a b c'), 'a 50-1 b, a 50-1 c, b 50-1 c');
  const [linked, ...typed] = view.context.matches;
  expect(
    inOrderReceived(
      view,
      typed.map(({ id }) => id),
    ).at(-1).match,
  ).toBe(linked);
});
