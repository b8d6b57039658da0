import { describe, expect, test } from 'vitest';
import {
  accuracyOf,
  brierScore,
  eloForecast,
  JUDGED,
  ratingsBefore,
  trialOf,
} from '../../../../src/domain/club/chance/accuracy.ts';
import {
  evidenceReader,
  LATEST,
  playedMatches,
  sourcesOf,
} from '../../../../src/domain/club/chance/evidence.ts';
import { rateGame } from '../../../../src/domain/club/ladder.ts';
import { forecaster } from '../../../../src/games/molkky/rules/chance/index.ts';
import { fieldClub } from '../../../support/field.ts';
import { clubOf, results, withEvents } from '../../support/club.ts';
import { logged, newGame, play } from '../../support/molkky.ts';

const idsOf = (sources) => sources.map(({ id }) => id).join(' ');

function sourcesIn(club, id) {
  const played = playedMatches(club, 'molkky');
  return sourcesOf(
    played.find((match) => match.id === id),
    played,
  );
}

describe('the evidence for a match', () => {
  test('is the matches before it, newest first, and each player’s seat in them', () => {
    const { club, players } = sourcesIn(clubOf('a>b cd>ea c>b a>b b>a'), 'm3');
    expect(idsOf(club)).toBe('m2 m1 m0');
    expect(players[0][0]).toEqual([
      { id: 'm1', at: [1, 1] },
      { id: 'm0', at: [0, 0] },
    ]);
  });

  test.each([
    ['was still being played', { endedAt: Infinity }],
    ['is deleted', { standing: 'deleted' }],
    ['is void', { standing: 'void' }],
    ['was abandoned', { standing: 'abandoned' }],
    ['is of another game', { game: 'euchre' }],
  ])('leaves out one that %s', (_, changes) => {
    const [first, ...rest] = results('a>b a>b a>b');
    expect(idsOf(sourcesIn(clubOf([{ ...first, ...changes }, ...rest]), 'm2').club)).toBe('m1');
  });

  test('follows a merge', () => {
    const players = [withEvents('c', { type: 'merged', into: 'a' })];
    expect(idsOf(sourcesIn(clubOf('c>d a>b', { players }), 'm1').players[0][0])).toBe('m0');
  });

  test('keeps the demo apart', () => {
    const demo = (id) => ({ id, events: [{ type: 'created', at: 1, name: id, demo: true }] });
    const club = clubOf('e>f a>b a>b', { players: [demo('e'), demo('f')] });
    expect(idsOf(sourcesIn(club, 'm2').club)).toBe('m1');
  });

  test('is bounded, and reaches past typed-in results', async () => {
    const club = clubOf('a>b '.repeat(1_000));
    const [thrown, typed] = [
      play('5 6'),
      logged(newGame(), [{ type: 'recorded', outcome: { places: [1, 2], scores: [] } }]),
    ];
    const asked = [];
    const read = async (ids) => {
      asked.push(...ids);
      return ids.map((id) => ({ ...(id.slice(1) % 2 ? thrown : typed), id }));
    };
    const evidence = await evidenceReader(forecaster, read)(sourcesIn(club, 'm999'));
    expect(evidence.club).toHaveLength(2 * LATEST.ofClub);
    expect(evidence.players).toEqual([
      [Array(LATEST.ofPlayer).fill(5)],
      [Array(LATEST.ofPlayer).fill(6)],
    ]);
    expect(asked).toHaveLength(2 * LATEST.ofClub);
  });
});

describe('how forecasts did', () => {
  test('between two sides the scores are the usual Brier score and Elo expectation', () => {
    expect(brierScore({ wins: [0.7, 0.3], draw: 0 }, { wins: [1, 0], draw: 0 })).toBeCloseTo(0.09);
    expect(eloForecast([1400, 1000]).wins[0]).toBeCloseTo(10 / 11);
  });

  test('Elo is taken as it stood before each match', () => {
    const club = clubOf('a>b b>a');
    const ratings = ratingsBefore(rateGame(club, 'molkky'), playedMatches(club, 'molkky'));
    expect([...ratings.values()]).toEqual([
      [1000, 1000],
      [984, 1016],
    ]);
  });

  const { ladder, played, read, views } = fieldClub({ games: JUDGED.mostMatches + 20 });

  test('no forecast learns from its own match or a later one, and only the latest are judged', async () => {
    const taughtBy = [];
    // Each throw is observed as the number of its match.
    const spy = {
      observe: (steps) => [views.findIndex((view) => view.steps === steps)],
      learn: ({ club, players }) => taughtBy.push(Math.max(...club, ...players.flat(2))),
      forecast: ({ sides }) => eloForecast(sides.map(() => 0)),
    };
    const { matches } = await accuracyOf(spy, trialOf(ladder, played), read);
    expect(matches).toBe(JUDGED.mostMatches);
    expect(taughtBy).toEqual(taughtBy.map((_, back) => views.length - 2 - back));
  });

  test('each match counts once, however long it was', async () => {
    const even = { ...forecaster, forecast: ({ sides }) => eloForecast(sides.map(() => 0)) };
    // Two matches of two sides, one of three and one of four.
    const { forecasts } = await accuracyOf(even, trialOf(ladder, played.slice(0, 4)), read);
    expect(forecasts.atStart).toBeCloseTo((1 / 4 + 1 / 4 + 1 / 3 + 3 / 8) / 4, 9);
    expect(forecasts.inPlay).toBeCloseTo(forecasts.atStart, 9);
  });

  test('playing on for second place adds no forecasts, since the winner is known', async () => {
    const won = '12 1 1 '.repeat(4).concat('2');
    const scoresOf = async (line) => {
      const only = async () => [play(line, { players: 3 })];
      const trial = { played: played.slice(0, 1), ratings: new Map([['m0', [0, 0, 0]]]) };
      return (await accuracyOf(forecaster, trial, only)).forecasts;
    };
    expect(await scoresOf(`${won} on 12 1 12 1 12 1 10`)).toEqual(await scoresOf(won));
  });

  test('a match that was not played to its end is not judged', async () => {
    const forfeited = async (ids) =>
      (await read(ids)).map((view) =>
        view.id === 'm1' ? logged(view, [{ type: 'forfeited', sides: [0] }]) : view,
      );
    const accuracy = await accuracyOf(forecaster, trialOf(ladder, played.slice(0, 3)), forfeited);
    expect(accuracy.matches).toBe(2);
  });
});
