import { expect, test } from 'vitest';
import { mergeAll, mergeRecord } from '../../src/domain/records/changes.ts';
import {
  drawLot,
  orderPlayOff,
  setAnnulled,
  tiesIn,
} from '../../src/domain/tournaments/endings/commands.ts';
import { linkTournament } from '../../src/domain/tournaments/public.ts';
import { withChanges } from '../../src/domain/tournaments/tournament.ts';
import { accepted, Organiser } from '../unit/support/organiser.ts';
import { entrant, leaving } from '../unit/support/tournaments.ts';
import { answerTo, newClub } from './support/club.ts';
import { eventWithCards } from './support/courts.ts';
import { sharedSite } from './support/site.ts';
import { expectAlike, push } from './support/sync.ts';
import { loggedIn, Visitor } from './support/visitor.ts';

const site = sharedSite();
const viewOn = async (phone) => (await (await phone.sync()).club()).tournaments.get('t1');

async function runOn(phone, command) {
  const view = await viewOn(phone);
  const log = withChanges(view.log, accepted(command(view)), phone.now);
  await phone.commit([mergeRecord('tournament', log)]);
  await phone.sync();
}

test('a play-off reaches the court’s card, and its result makes the champion on every phone', async () => {
  const { desk, member, scan } = await eventWithCards(site, 'roundRobin', 'a b c');
  const court = await scan(1);
  for (const match of (await court.brief()).matches) {
    const [home, away] = match.setup.sides.flat();
    await court.begin(match, 'abca'.includes(home + away) ? [50, 30] : [30, 50]);
  }
  await court.sync();
  await runOn(desk, (view) => orderPlayOff(tiesIn(view)[0], 1)(view));

  const { matches } = await (await court.sync()).brief();
  expect(matches.map(({ stage }) => stage.kind)).toEqual(Array(3).fill('playOff'));
  for (const match of matches) {
    const [home, away] = match.setup.sides.flat();
    await court.begin(match, home > away ? [50, 10] : [10, 50]);
  }
  await court.sync();
  await expectAlike(desk, member);
  expect((await viewOn(member)).champion.players).toEqual(['c']);
  expect(await desk.held()).toEqual([]);
});

test('a visitor sees who is annulled, and what a lot decided', async () => {
  const phone = Organiser.of('roundRobin', 'a b c d');
  phone.type('d 50-20 a');
  phone.run(leaving('d'));
  phone.run(setAnnulled(entrant(phone.view, 'd').id, true));
  phone.type('a 50-30 b, b 50-30 c, c 50-30 a');
  phone.run(drawLot(tiesIn(phone.view)[0]));
  const owner = await loggedIn(site);
  const club = await newClub(owner, { isPublic: true });
  expect((await push(owner, club, mergeAll(phone.records))).status).toBe('applied');

  const shown = linkTournament(
    await answerTo(new Visitor(site), `clubs/${club.slug}/tournaments/t1`),
  );
  const { standings } = shown.leagues[0];
  expect(standings.map(({ decidedBy }) => decidedBy)).toEqual(['lot', 'lot', 'lot', null]);
  expect(standings[3]).toMatchObject({ played: 0, entrant: { withdrawal: { annulled: true } } });
  expect(shown.champion.players).toEqual([phone.champion]);
});
