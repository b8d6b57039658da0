import { expect, test } from 'vitest';
import { eventWithCards } from './support/courts.ts';
import { sharedSite } from './support/site.ts';

const site = sharedSite();

test('court cards score heats of three, and the desk’s table counts every side', async () => {
  const { desk, scan } = await eventWithCards(site, 'heats', 'a b c d e f');
  const phone = await scan(1);
  const [heat] = (await phone.brief()).matches;
  expect(heat.setup.sides).toEqual([['a'], ['d'], ['e']]);
  await phone.begin(heat, '12 2 1 12 2 1 12 2 1 12 2 1 2');
  await phone.sync();

  const { leagues } = (await (await desk.sync()).club()).tournaments.get('t1');
  const top = leagues[0].standings.slice(0, 3);
  expect(top.map(({ entrant, points }) => `${entrant.players} ${points}`)).toEqual([
    'a 50',
    'd 8',
    'e 4',
  ]);
  expect(await desk.held()).toEqual([]);
});
