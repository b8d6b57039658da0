import { readDatabase, withPrefix } from './support/database.ts';
import { breakableStorage, deafen, withoutIndexedDb } from './support/failures.ts';
import { downloadFrom, restore } from './support/files.ts';
import { fixtureText, openSaved, savedTournament, savedTournaments } from './support/fixtures.ts';
import { alert, button, endSession, heading, items, status } from './support/play.ts';
import { whenOfflineReady } from './support/releases.ts';
import { otherPhone } from './support/sharing.ts';
import { expect, offlineTest, test } from './support/test.ts';
import {
  champion,
  create,
  enter,
  expectDue,
  fixtures,
  lateEntry,
  matchButton,
  openTab,
  playOn,
} from './support/tournaments.ts';

const FIXTURE = fixtureText('format-1/tournaments.json');
const SWISS = savedTournament('Thursday Swiss');
const SWISS_KEY = `tournament:${SWISS.split('/')[1]}`;

async function backUp(page) {
  await page.goto(new URL('/settings', page.url()).href);
  return JSON.parse((await downloadFrom(button(page, 'Save a backup'))).text);
}

async function restored(page, backup) {
  await page.goto(new URL('/settings', page.url()).href);
  await restore(page, backup);
  await expect(status(page, 'Restored')).toBeVisible();
}

offlineTest(
  'a whole tournament runs with no signal, and through reloads',
  async ({ page, site }) => {
    await page.goto('./');
    await whenOfflineReady(page);
    site.stop();
    await create(page, 'Swiss', 'Aino, Ben, Cai, Dan');
    await playOn(page, { most: 3 });
    await page.reload();
    await playOn(page);
    await expect(champion(page)).toHaveText('Aino');
  },
);

test('S2 two tabs follow each other, and changes made blind in both survive', async ({
  page,
  context,
}) => {
  await create(page, 'Round robin', 'Aino, Ben, Cai, Dan');
  const [following, deaf] = [await context.newPage(), await context.newPage()];
  await deafen(deaf);
  for (const tab of [following, deaf]) await tab.goto(page.url());
  await expect(fixtures(deaf)).toHaveCount(2);
  await enter(page, 'Aino 50-1 Dan');
  await expectDue(following, ['Ben v Cai']);
  await lateEntry(page, 'Eeva');
  await lateEntry(deaf, 'Felix');
  await page.reload();
  await expect(items(page, 'Entrants')).toHaveCount(6);
});

test('S3 a damaged tournament is set aside, and the others open', async ({ page }) => {
  const damaged = { ...savedTournaments()[SWISS_KEY], events: [] };
  await openSaved(page, 'tournaments', { ...savedTournaments(), [SWISS_KEY]: damaged });
  await expect(alert(page, 'Damaged and set aside: tournament')).toBeVisible();
  await expect(items(page, 'Tournaments')).toHaveCount(3);
  expect((await backUp(page)).unread).toEqual([{ key: SWISS_KEY, value: damaged }]);
});

test('S4 a tournament goes on while writes fail, and through a reload', async ({ page }) => {
  const storage = await breakableStorage(page);
  await page.goto('./');
  await storage.fail();
  await create(page, 'Single elimination', 'Aino, Ben, Cai');
  await enter(page, 'Ben 50-1 Cai');
  await expect(alert(page, 'Not saved')).toBeVisible();
  await page.reload();
  await expectDue(page, ['Aino v Ben']);
  await storage.mend();
  await expect(alert(page, 'Not saved')).toBeHidden();
  expect(Object.keys(withPrefix(await readDatabase(page), 'tournament:'))).toHaveLength(1);
});

test('S4 without a database a tournament is still played, and backed up', async ({ page }) => {
  await withoutIndexedDb(page);
  await create(page, 'Single elimination', 'Aino, Ben');
  await enter(page, 'Aino 50-1 Ben');
  const { tournaments, matches } = JSON.parse(
    (await downloadFrom(button(page, 'Save backup'))).text,
  );
  expect([tournaments.length, matches.length]).toEqual([1, 1]);
});

test('S5 the format-1 tournaments open whole, and are saved again with nothing lost', async ({
  page,
}) => {
  await page.goto('./');
  await restored(page, FIXTURE);
  const [old, saved] = [JSON.parse(FIXTURE), await backUp(page)];
  // The migration gives events ids, and marks the matches that were void.
  const logsIn = (records) =>
    Object.fromEntries(
      records.map(({ id, events }) => [id, events.filter(({ type }) => type !== 'voided')]),
    );
  for (const kind of ['tournaments', 'players', 'matches']) {
    expect(logsIn(saved[kind])).toMatchObject(logsIn(old[kind]));
  }
  await page.goto('tournaments');
  await expect(items(page, 'Tournaments')).toHaveText([
    /3 of 10 played/,
    /7 of 10 played/,
    /Planned.*4 entrants/,
    /Won by Maya/,
  ]);
  await page.goto(savedTournament('Club Cup'));
  await expectDue(page, ['Maya v Rui', 'Otso v Pia']);
  await page.goto(savedTournament('Spring Open'));
  await expectDue(page, ['Rui & Sanna v Timber']);
  await page.goto(savedTournament('Euchre night'));
  await expect(champion(page)).toHaveText('Noor');
});

test('S5 a tournament from a later release is left untouched, with a message', async ({ page }) => {
  const { events, ...rest } = savedTournaments()[SWISS_KEY];
  const newer = { ...rest, events: [...events, { type: 'sponsored', at: 1 }] };
  await openSaved(page, SWISS, { ...savedTournaments(), [SWISS_KEY]: newer });
  await expect(heading(page, 'Tournament not found')).toBeVisible();
  await expect(page.getByText(/newer version/)).toBeVisible();
  await page.goto('settings');
  await restore(page, FIXTURE);
  await expect(page.getByText(/newer version of Fifty.*Nothing was changed/)).toBeVisible();
  expect((await readDatabase(page))[SWISS_KEY]).toEqual(newer);
});

test('S6 two phones that ran one tournament merge alike in either order', async ({
  page,
  browser,
  baseURL,
}) => {
  await create(page, 'Round robin', 'Aino, Ben, Cai, Dan');
  const address = page.url();
  const other = await otherPhone(browser, baseURL);
  await restored(other, await backUp(page));
  for (const [phone, result, late] of [
    [page, 'Aino 50-1 Dan', 'Eeva'],
    [other, 'Ben 50-2 Cai', 'Felix'],
  ]) {
    await phone.goto(address);
    await enter(phone, result);
    await lateEntry(phone, late);
    await openTab(phone, 'Play');
  }

  const [ours, theirs] = [await backUp(page), await backUp(other)];
  await restored(page, theirs);
  await restored(other, ours);
  await restored(other, ours);
  expect((await backUp(page)).tournaments).toEqual((await backUp(other)).tournaments);
  await page.goto(address);
  await expect(page.getByText('2 of 15 played')).toBeVisible();
});

test('S6 a backup’s damaged tournament is set aside, and the rest is offered', async ({ page }) => {
  const backup = JSON.parse(FIXTURE);
  backup.tournaments[1].events[0].settings.format = 7;
  await page.goto('settings');
  await restore(page, backup);
  await expect(alert(page, 'Damaged in this backup: tournament')).toBeVisible();
  expect(withPrefix(await readDatabase(page), 'match:')).toEqual({});
  await button(page, 'Restore the rest').press('Enter');
  await expect(status(page, 'Restored')).toBeVisible();
  expect(Object.keys(withPrefix(await readDatabase(page), 'tournament:'))).toHaveLength(4);
});

test('a tournament keeps its results when the session’s games are erased', async ({ page }) => {
  await create(page, 'Round robin', 'Aino, Ben');
  await enter(page, 'Aino 50-1 Ben');
  const address = page.url();
  await page.goto('history');
  await endSession(page, /^Erase/);
  await page.goto(address);
  await expect(champion(page)).toHaveText('Aino');
});

test('a tournament keeps its demo entrants and their results, in a backup and without the demo', async ({
  page,
  browser,
  baseURL,
}) => {
  await page.goto('club');
  await button(page, 'Try a demo club').press('Enter');
  await expect(status(page, 'made up')).toBeVisible();
  const [a, b, c] = ['Demo Otter', 'Demo Heron', 'Demo Lynx'];
  await create(page, 'Single elimination', ['Aino', a, b, c], { Seeding: 'As listed' });
  await enter(page, `${a} 50-10 ${b}`);
  const address = page.url();
  const expectWhole = async (phone) => {
    await phone.goto(address);
    await expectDue(phone, [`Aino v ${c}`]);
    await expect(matchButton(phone, a, b).first()).toContainText('50');
  };

  const backup = await backUp(page);
  await page.goto('club');
  await button(page, 'Remove demo').press('Enter');
  await expect(status(page, 'made up')).toBeHidden();
  await expectWhole(page);
  expect(Object.keys(withPrefix(await readDatabase(page), 'player:'))).toHaveLength(4);

  const other = await otherPhone(browser, baseURL);
  await restored(other, backup);
  await expectWhole(other);
});
