import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { serverTest as test } from '../e2e/support/accounts.ts';
import { clubMaker } from '../e2e/support/public-club.ts';
import { expect } from '../e2e/support/test.ts';
import { playerIdFor } from '../support/format-1-ids.ts';
import { manyMatches } from '../support/large-club.ts';
import { player } from '../unit/support/players.ts';
import { interleaved, printRatio } from './support/figures.ts';

const GOAL = 1.5;

/** Until the last byte has come, packed as for a browser. */
async function timeRankings(site, { slug }) {
  const began = performance.now();
  const answer = await new Promise((answered, failed) => {
    const headers = { 'Accept-Encoding': 'gzip' };
    get(`${site.url}api/clubs/${slug}/rankings?game=molkky`, { headers }, answered).on(
      'error',
      failed,
    );
  });
  await buffer(answer);
  const time = performance.now() - began;
  expect(answer.statusCode).toBe(200);
  return time;
}

test('public rankings at 10,000 matches, against 1,000', async ({ site, request }) => {
  const makeClub = await clubMaker(site, request);
  const clubs = [];
  for (const count of [10_000, 1000]) {
    const { names, matches } = manyMatches(count);
    const players = names.map((name) => player(playerIdFor(name), name));
    const slug = `club-${count}`;
    clubs.push({ slug, matches, ...(await makeClub(slug, { player: players, match: matches })) });
    const { rows } = await (await request.get(`api/clubs/${slug}/rankings`)).json();
    expect(rows).toHaveLength(names.length);
  }
  const measure = (club) => timeRankings(site, club);
  printRatio('Public rankings', await interleaved(300, clubs, measure), GOAL);

  const afterResult = async (club) => {
    const match = club.matches.pop();
    await club.add({ match: [{ ...match, id: `${match.id}b` }] });
    return measure(club);
  };
  printRatio('The first after a result', await interleaved(20, clubs, afterResult), GOAL);
});
