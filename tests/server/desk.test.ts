import { expect, test } from 'vitest';
import { unloggedCalls } from '../../src/domain/tournaments/desk/logged-calls.ts';
import { timetableOf } from '../../src/domain/tournaments/desk/timetable.ts';
import { linkTournament } from '../../src/domain/tournaments/public.ts';
import { boardText, TEN, TIMED } from '../unit/support/desk.ts';
import { answerTo } from './support/club.ts';
import { eventWithCards } from './support/courts.ts';
import { sharedSite } from './support/site.ts';
import { Visitor } from './support/visitor.ts';

const site = sharedSite();

const CALLING = { ...TIMED, courts: 2, callCourts: true };
const eventOn = async (phone) => (await (await phone.sync()).club()).tournaments.get('t1');
const called = async (phone) => (await (await phone.sync()).brief()).matches;
const pairs = async (phone) => (await called(phone)).map(({ setup }) => setup.sides.join());

test('a card’s result calls the next match, which everybody is told and no later result moves', async () => {
  const { desk, member, scan } = await eventWithCards(
    site,
    'roundRobin',
    'a b c d e f g h',
    CALLING,
  );
  const [one, two] = [await scan(1), await scan(2)];
  expect([await pairs(one), await pairs(two)]).toEqual([['a,h'], ['b,g']]);

  // Court 1 ends first, and has no signal until court 2 has its next match.
  await one.begin((await called(one))[0], [50, 20]);
  await two.begin((await called(two))[0], [50, 30]);
  expect(await pairs(two)).toEqual(['f,c']);
  expect([await pairs(one), await pairs(two)]).toEqual([['d,e'], ['f,c']]);

  const view = await eventOn(desk);
  expect([boardText(view), boardText(await eventOn(member))]).toEqual(
    Array(2).fill('1 d v e, 2 f v c'),
  );
  expect([unloggedCalls(view), await desk.held()]).toEqual([[], []]);

  const { slug } = desk.info;
  await answerTo(desk.visitor, `clubs/${slug}/visibility`, { isPublic: true });
  const shown = linkTournament(await answerTo(new Visitor(site), `clubs/${slug}/tournaments/t1`));
  const dayOf = (some) => {
    const { starts, finish } = timetableOf(some, TEN);
    return [finish, ...some.fixtures.map((one) => [one.court, one.due, starts.get(one)])];
  };
  expect(dayOf(shown)).toEqual(dayOf(view));
});
