import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  TOURNAMENT_FORMATS,
  type TournamentFormat,
} from '../../../../src/domain/club/tournament-defaults.ts';
import { parseTournament } from '../../../../src/domain/records/schemas/tournament.ts';
import { withFormatVersion } from '../../../../src/domain/records/version.ts';
import {
  pairNextRound,
  type TournamentCommand,
} from '../../../../src/domain/tournaments/commands.ts';
import { newlyVoid, viewAfterChanges } from '../../../../src/domain/tournaments/consequences.ts';
import { isAnnulled } from '../../../../src/domain/tournaments/endings/annulling.ts';
import {
  creditMissedRounds,
  drawLot,
  orderPlayOff,
  setAnnulled,
  tiesIn,
} from '../../../../src/domain/tournaments/endings/commands.ts';
import { bringBack, withdraw } from '../../../../src/domain/tournaments/entries.ts';
import {
  entrantsIn,
  type Fixture,
  type FixtureMatch,
  isBye,
  needsWinner,
} from '../../../../src/domain/tournaments/fixture.ts';
import { FINISHES } from '../../../../src/domain/tournaments/heats/settings.ts';
import { moveFixture } from '../../../../src/domain/tournaments/moves.ts';
import {
  drawNightRound,
  endNight,
  fillNightGaps,
  redrawNightRound,
} from '../../../../src/domain/tournaments/night/draws.ts';
import { PROGRESSIVE_TIE_BREAKS } from '../../../../src/domain/tournaments/player-tables.ts';
import { fieldProblem, isKnockout, isPaired } from '../../../../src/domain/tournaments/settings.ts';
import { foldTournament, type TournamentView } from '../../../../src/domain/tournaments/view.ts';
import { rules } from '../../../../src/games/molkky/rules/index.ts';
import {
  afterMatch,
  dueNow,
  entering,
  matchAt,
  planned,
  rankingText,
  run,
  seededRandom,
  started,
} from '../../support/tournaments.ts';

const isDistinct = (items: readonly unknown[]): boolean => new Set(items).size === items.length;

function checkSchedule(view: TournamentView): void {
  expect(isDistinct(view.fixtures.map(({ id }) => id))).toBe(true);
  expect(isDistinct(dueNow(view).flatMap(entrantsIn))).toBe(true);
  const bookings = view.fixtures
    .filter((fixture) => !isBye(fixture))
    .flatMap((fixture) =>
      [fixture.court, ...entrantsIn(fixture).map(({ id }) => `id ${id}`)].map(
        (booked) => `${fixture.round} ${fixture.turn} ${booked}`,
      ),
    );
  expect(isDistinct(bookings)).toBe(true);
}

/** Long round robins are played a third at a time, since each fold goes through all their matches. */
function playedAhead({ settings, rounds, leagues }: TournamentView): Fixture[] {
  const drawn = leagues.flatMap(({ fixtures }) => fixtures).length;
  if (isPaired(settings.format) || drawn <= 66) return [];
  return rounds
    .flatMap(({ fixtures }) => fixtures)
    .filter((fixture) => !fixture.result && !fixture.due && !needsWinner(fixture))
    .slice(0, drawn / 3);
}

/** Plays to the end, with so many surprises on the way. */
function liveThrough(
  first: TournamentView,
  surprises: number,
  random: () => number,
): TournamentView {
  const pick = <Item>(items: readonly Item[]): Item | undefined =>
    items[Math.floor(random() * items.length)];
  const result = (fixture: Fixture): FixtureMatch => {
    if (fixture.sides.length > 2) {
      const scores = fixture.sides.map(() => Math.floor(random() * 50));
      return matchAt(fixture, scores.with(Math.floor(random() * scores.length), 50));
    }
    const drawn = !needsWinner(fixture) && random() < 0.1;
    const loser = drawn ? 50 : Math.floor(random() * 50);
    const forfeiting = random() < 0.06 ? pick([[0], [1], [0, 1]]) : [];
    return matchAt(fixture, random() < 0.5 ? [50, loser] : [loser, 50], { forfeiting });
  };
  const harmless = (view: TournamentView, command: TournamentCommand): TournamentView => {
    const decision = command(view);
    const after = decision.ok ? viewAfterChanges(view, decision.value) : view;
    expect(newlyVoid(view, after)).toEqual([]);
    return after;
  };
  const surprise = (view: TournamentView): TournamentView => {
    const [kind, who] = [random(), pick(view.entrants)?.id ?? ''];
    if (kind < 0.3) return harmless(view, (now) => withdraw(now, who));
    if (kind < 0.45) return harmless(view, entering(`late${view.entrants.length}`));
    if (kind < 0.55 && view.settings.format === 'clubNight') {
      const draw = pick([redrawNightRound, fillNightGaps, drawNightRound]) ?? drawNightRound;
      return harmless(view, (now) => draw(now, null));
    }
    if (kind < 0.55) {
      const booking = { round: pick(view.rounds)?.number ?? 1, court: 1, time: null };
      return harmless(view, (now) => moveFixture(now, pick(now.fixtures)?.id ?? '', booking));
    }
    const gone = view.entrants.find(({ withdrawal }) => withdrawal);
    if (kind < 0.65 && gone) return run(view, (now) => bringBack(now, gone.id));
    const played = pick(view.fixtures.filter(({ match }) => match));
    return played ? afterMatch(view, played.match?.id, result(played)) : view;
  };

  let [view, left] = [first, surprises];
  while (view.status === 'running' || left > 0) {
    if (left > 0 && (view.status !== 'running' || random() < 0.4)) {
      left -= 1;
      view = surprise(view);
      checkSchedule(view);
    } else if (view.nextRound) {
      const isNightOver = view.settings.format === 'clubNight' && !pairNextRound(view).ok;
      view = run(view, isNightOver ? endNight : pairNextRound);
    } else {
      const due = dueNow(view);
      expect(due.length).toBeGreaterThan(0);
      const matches = [...due, ...playedAhead(view)].map(result);
      // About one result a round comes late. More would only add folds.
      const late = Math.min(0.1, 1 / matches.length);
      const kept = matches.filter((_, index) => index === 0 || random() >= late);
      view = foldTournament(view.log, {
        ...view.context,
        matches: [...view.context.matches, ...kept],
      });
    }
  }
  return view;
}

/** A club night would go on for 50 rounds. */
const lengthOf = (format: TournamentFormat) => (format === 'clubNight' ? { rounds: 3 } : {});

const EMPTY = planned('swiss', 2);

function tournaments(format: TournamentFormat): fc.Arbitrary<TournamentView> {
  const field = fc.oneof(
    { arbitrary: fc.integer({ min: 2, max: 12 }), weight: 4 },
    { arbitrary: fc.integer({ min: 13, max: 64 }), weight: 1 },
  );
  const settings = fc.record({
    legs: fc.constantFrom(1 as const, 1 as const, 2 as const),
    thirdPlace: fc.boolean(),
    courts: fc.option(fc.integer({ min: 1, max: 6 })),
    rounds: fc.option(fc.integer({ min: 1, max: 9 })),
    groups: fc.option(fc.integer({ min: 1, max: 6 })),
    advance: fc.integer({ min: 1, max: 4 }),
    sideSize: fc.integer({ min: 1, max: 3 }),
    progressive: fc.boolean(),
    lower: fc.constantFrom(0, 0, 1, 2, null),
    byesByRecord: fc.boolean(),
    consolation: fc.boolean(),
    places: fc.constantFrom(0, 0, 8, 16, 256),
    heatSize: fc.option(fc.integer({ min: 3, max: 6 })),
    finish: fc.constantFrom(...FINISHES),
    finalists: fc.option(fc.integer({ min: 2, max: 6 })),
  });
  return fc
    .tuple(field, settings)
    .filter(([size, some]) => !fieldProblem({ ...EMPTY.settings, ...some, format }, size))
    .map(([size, some]) => {
      const { criteria } =
        some.progressive && format === 'rotating'
          ? { criteria: [...PROGRESSIVE_TIE_BREAKS] }
          : planned(format, 2).settings;
      return started(format, size, {
        ...some,
        criteria,
        ...(some.rounds === null && lengthOf(format)),
      });
    });
}

function checkEnding(done: TournamentView): void {
  const { ranking, fixtures, champion } = done;
  // Whoever left a club night without a game has no place in it.
  const entrants =
    done.settings.format === 'clubNight'
      ? done.entrants.filter((one) => !one.withdrawal || fixtures.flatMap(entrantsIn).includes(one))
      : done.entrants;
  expect(done.status).toBe('finished');
  expect(fixtures.every(({ result }) => result)).toBe(true);
  expect(ranking.map(({ entrant }) => entrant.id).sort()).toEqual(
    entrants.map(({ id }) => id).sort(),
  );
  const places = ranking.map(({ place }) => place);
  expect(places).toEqual(
    places
      .map((place) => (done.knockout ? places.indexOf(place) + 1 : 0))
      .map((place, index) => place || index + 1),
  );
  if (champion)
    expect(ranking.filter(({ place }) => place === 1).map((row) => row.entrant)).toEqual([
      champion,
    ]);
  else
    expect(fixtures.length === 0 || fixtures.some(({ result }) => result?.by !== 'play')).toBe(
      true,
    );
}

test.each(TOURNAMENT_FORMATS)(
  '%s ends with a complete ranking, whatever happens on the way',
  (format) => {
    fc.assert(
      fc.property(tournaments(format), fc.nat(8), fc.integer(), (view, surprises, seed) => {
        const done = liveThrough(view, surprises, seededRandom(seed));
        checkEnding(done);
        checkSchedule(done);

        const stored = parseTournament(
          JSON.parse(JSON.stringify(withFormatVersion(done.log))),
          () => rules,
        );
        expect(stored).toEqual({ ok: true, value: done.log });
        const matches = done.context.matches.toReversed();
        expect(rankingText(foldTournament(done.log, { ...done.context, matches }))).toBe(
          rankingText(done),
        );
      }),
      { numRuns: 60 },
    );
  },
);

test.each(TOURNAMENT_FORMATS)(
  '%s ends with a complete ranking for each field from 2 to 64',
  (format) => {
    for (let field = format === 'rotating' ? 4 : 2; field <= 64; field += 1) {
      checkEnding(liveThrough(started(format, field, lengthOf(format)), 3, seededRandom(field)));
    }
  },
);

/** Annuls, credits and settles at random, and plays what that leaves to play. */
function endFairly(played: TournamentView, random: () => number): TournamentView {
  let view = played;
  const attempt = (command: TournamentCommand): void => {
    const decision = command(view);
    if (decision.ok) view = liveThrough(viewAfterChanges(view, decision.value), 0, random);
    checkSchedule(view);
  };
  for (const { id, withdrawal, lateOrder } of played.entrants) {
    if (withdrawal) attempt(setAnnulled(id, random() < 0.7));
    if (lateOrder > 0) attempt(creditMissedRounds([id], 0.5));
  }
  for (;;) {
    const tie = tiesIn(view).find(({ by }) => by === 'seed');
    if (!tie) return view;
    const before = view;
    const order = orderPlayOff(tie, 1);
    attempt(random() < 0.7 && order(view).ok ? order : drawLot(tie));
    // Settling a tie changes no figure, and moves nobody who is not in it.
    const figures = ({ leagues }: TournamentView) =>
      leagues.map(({ standings }) =>
        standings.map(({ entrant, matchPoints, points, played }) =>
          tie.entrants.some(({ id }) => id === entrant.id)
            ? matchPoints
            : [entrant.id, matchPoints, points, played],
        ),
      );
    expect(figures(view)).toEqual(figures(before));
  }
}

test.each(TOURNAMENT_FORMATS.filter((format) => !isKnockout(format)))(
  '%s leaves no place to the seed once its ties are settled, and none to an annulled side',
  (format) => {
    const seen = new Set();
    fc.assert(
      fc.property(
        fc.integer({ min: 4, max: 12 }),
        fc.nat(6),
        fc.integer(),
        (field, surprises, seed) => {
          const random = seededRandom(seed);
          // On match points alone, ties are common.
          const first = started(format, field, { criteria: ['matchPoints'], ...lengthOf(format) });
          const done = endFairly(liveThrough(first, surprises, random), random);
          checkEnding(done);
          for (const { standings } of done.leagues) {
            const annulled = standings.filter(({ entrant }) => isAnnulled(entrant));
            expect(standings.slice(standings.length - annulled.length)).toEqual(annulled);
            expect(annulled.filter(({ played, points }) => played || points)).toEqual([]);
            for (const { decidedBy } of standings) seen.add(decidedBy);
            if (annulled.length > 0) seen.add('annulled');
          }

          const stored = JSON.parse(JSON.stringify(withFormatVersion(done.log)));
          expect(parseTournament(stored, () => rules)).toEqual({ ok: true, value: done.log });
          const matches = done.context.matches.toReversed();
          expect(rankingText(foldTournament(done.log, { ...done.context, matches }))).toBe(
            rankingText(done),
          );
        },
      ),
      { numRuns: 30 },
    );
    expect(seen).toEqual(new Set([null, 'annulled', 'lot', 'playOff']));
  },
);
