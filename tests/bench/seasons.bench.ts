import { expect, test } from '@playwright/test';
import { buildClub } from '../../src/domain/club/club.ts';
import { NO_SETTINGS } from '../../src/domain/club/settings.ts';
import { seasonTable } from '../../src/domain/seasons/seasons.ts';
import { DAY_ONE, results } from '../unit/support/club.ts';
import { byId, player } from '../unit/support/players.ts';
import { seasonOf, withEventsHeld } from '../unit/support/seasons.ts';
import { playOut, seededRandom, started } from '../unit/support/tournaments.ts';
import { printTime } from './support/figures.ts';

const [MATCHES, PLAYERS, FIELD] = [10_000, 200, 16];
const GOAL = 50;

const random = seededRandom(50);
const IDS = Array.from({ length: PLAYERS }, (_, index) => `p${index}`);

function some(count) {
  const chosen = new Set();
  while (chosen.size < count) chosen.add(IDS[Math.floor(random() * PLAYERS)]);
  return [...chosen];
}

function timesOf(club, season) {
  return Array.from({ length: 21 }, () => {
    const from = performance.now();
    const { rows } = seasonTable(club, season);
    const took = performance.now() - from;
    expect(rows.length).toBeGreaterThan(PLAYERS * 0.9);
    return took;
  });
}

test('a season’s table', () => {
  console.log(`\nA season of ${MATCHES} matches among ${PLAYERS} players, in Node, unthrottled:`);
  const [doubles] = results('ab>cd');
  const matches = Array.from({ length: MATCHES }, (_, at) => {
    const [a, b, c, d] = some(4);
    const sides = [
      [a, b],
      [c, d],
    ];
    return { ...doubles, id: `m${at}`, sequence: at, playedAt: DAY_ONE + at * 600, sides };
  });
  const club = buildClub(matches, byId(...IDS.map((id) => player(id, id))), NO_SETTINGS);
  printTime(
    'Table of matches',
    timesOf(withEventsHeld(club), seasonOf({ source: 'matches' })),
    GOAL,
  );

  const length = Math.ceil(MATCHES / ((FIELD * (FIELD - 1)) / 2));
  const events = Array.from({ length }, () =>
    playOut(started('roundRobin', some(FIELD).join(' '))),
  );
  printTime(
    `Table of ${length} events`,
    timesOf(withEventsHeld(club, events), seasonOf({ best: 5 })),
    GOAL,
  );
});
