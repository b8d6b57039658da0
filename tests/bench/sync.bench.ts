import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { SYNC_VERSION } from '../../src/domain/records/sync/protocol.ts';
import { FORMAT_VERSION } from '../../src/domain/records/version.ts';
import { AINO, addAccount, serverTest as test } from '../e2e/support/accounts.ts';
import { expectSync, foundClub, post as postFrom } from '../e2e/support/clubs.ts';
import { TWELVE } from '../e2e/support/play.ts';
import { clubMaker } from '../e2e/support/public-club.ts';
import { expect } from '../e2e/support/test.ts';
import { playerIdFor } from '../support/format-1-ids.ts';
import { manyMatches } from '../support/large-club.ts';
import { player } from '../unit/support/players.ts';
import { clubBackup } from './support/club-backup.ts';
import { interleaved, printAtLeast, printRatio, printSize } from './support/figures.ts';
import { openProfile } from './support/profiles.ts';
import { post, pushesASecond, scorer } from './support/scorers.ts';
import { startGame, tapInTurn } from './support/taps.ts';

const SCORERS = 64;

/** A member with an account of their own, as a function that sends their next throw. */
async function newScorer(site, token, number) {
  const person = { ...AINO, email: `scorer${number}@example.org` };
  await addAccount(site, person);
  const headers = { origin: new URL(site.url).origin };
  const call = (path, body) => post(`${site.url}api/${path}`, JSON.stringify(body), headers);
  const { answer } = await call('auth/sign-in/email', person);
  headers.cookie = answer.headers['set-cookie'].map((line) => line.split(';')[0]).join('; ');
  const { id, slug, membership } = JSON.parse((await call('invitations/join', { token })).said);
  const sender = {
    version: SYNC_VERSION,
    format: FORMAT_VERSION,
    account: membership.account,
    club: id,
  };
  return scorer(`${site.url}api/clubs/${slug}/sync`, headers, sender);
}

test('pushes a second, and the size of one', async ({ page, site }, testInfo) => {
  test.slow();
  await foundClub(page, site);
  const { token } = await postFrom(page, site, 'clubs/north-park/invitations');
  const members = [];
  for (let number = 0; number < SCORERS; number += 1)
    members.push(await newScorer(site, token, number));
  const sizes = [];
  for (let thrown = 0; thrown < 40; thrown += 1) sizes.push(await members[0]());
  printSize('One throw, there and back', Math.max(...sizes.slice(1)), 1_000);

  const bare = spawn(process.execPath, [
    'tests/bench/bare/one-row.mjs',
    testInfo.outputPath('bare.db'),
  ]);
  try {
    const url = `http://127.0.0.1:${String(await once(bare.stdout, 'data')).trim()}/`;
    const plain = members.map(() => scorer(url));
    const samples = await interleaved(5, [members, plain], (all) => pushesASecond(all, 3));
    printAtLeast('Pushes / bare route', samples, 0.5, 'a second');
  } finally {
    bare.kill();
  }
});

test('the first sync of 10,000 matches, against restoring them', async ({
  site,
  request,
}, testInfo) => {
  test.slow();
  const { names, matches } = manyMatches(10_000);
  const makeClub = await clubMaker(site, request);
  await makeClub('large', {
    player: names.map((name) => player(playerIdFor(name), name)),
    match: matches,
  });
  const backup = testInfo.outputPath('club.json');
  writeFileSync(backup, clubBackup(10_000));
  const { cookies } = await request.storageState();

  const sync = async (page) => {
    await page.context().addCookies(cookies);
    await page.goto(`${site.url}c/large/settings`);
    await expect(page.getByTestId('sync')).toHaveAttribute('data-state', 'saved', {
      timeout: 180_000,
    });
  };
  const restore = async (page) => {
    await page.locator('input[type="file"]').setInputFiles(backup);
    await expect(page.getByText('Restored: 10,000 new games')).toBeVisible({ timeout: 180_000 });
  };
  let profiles = 0;
  const samples = await interleaved(3, [sync, restore], async (work) => {
    const context = await openProfile(testInfo.outputPath(`profile-${profiles++}`));
    const page = await context.newPage();
    await page.goto(`${site.url}settings`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const began = performance.now();
    await work(page);
    const time = performance.now() - began;
    await context.close();
    return time;
  });
  printRatio('First sync / restore', samples, 2);
});

test('tap to paint with sync on, against off', async ({ page, browser, site }) => {
  await foundClub(page, site);
  await page.goto('c/north-park/');
  await expectSync(page, 'saved');
  const alone = await browser.newPage();
  await alone.goto(site.url);
  for (const one of [page, alone]) await startGame(one, TWELVE.slice(0, 4));
  printRatio('Tap, sync on / off', await tapInTurn([page, alone]), 1.1);
  await expectSync(page, 'saved');
});
