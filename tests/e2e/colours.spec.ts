import { lookOf, playerName } from '../../src/domain/core/player.ts';
import { openClub, recordResult } from './support/club.ts';
import { readDatabase } from './support/database.ts';
import { addPlayers, button, dialog, nameField, pressStart } from './support/play.ts';
import { fromMore } from './support/setup.ts';
import { importFile } from './support/sheets.ts';
import { expect, test } from './support/test.ts';
import { create } from './support/tournaments.ts';

async function storedHues(page) {
  const records = Object.entries(await readDatabase(page));
  const players = records.flatMap(([key, record]) => (key.startsWith('player:') ? record : []));
  return Object.fromEntries(players.map((one) => [playerName(one), lookOf(one).hue]));
}

test('however players are made, each gets a colour of their own and keeps it', async ({ page }) => {
  let before = {};
  const expectDistinct = async (count) => {
    await expect.poll(async () => new Set(Object.values(await storedHues(page))).size).toBe(count);
    const now = await storedHues(page);
    expect(Object.keys(now)).toHaveLength(count);
    expect(now).toMatchObject(before);
    before = now;
  };

  // Names of the same letters give the same hue.
  await openClub(page, ['Amel 50, Alem 3'], { address: './' });
  await addPlayers(page, ['Amel']);
  await expectDistinct(2);
  await recordResult(page, 'Aelm 50, Aeml 3');
  await expectDistinct(4);
  await create(page, 'Round robin', ['Amle', 'Alme']);
  await expectDistinct(6);
  await page.goto('import');
  await importFile(page, ['Winner,Loser', 'Bertil,Bitrel']);
  await expectDistinct(8);
  await page.goto('./');
  await addPlayers(page, ['Cy', 'Di']);
  await pressStart(page);
  await expectDistinct(10);
  await fromMore(page, 'Change the players');
  await nameField(page).fill('Eeva');
  await button(dialog(page), 'Join on 0').press('Enter');
  await expectDistinct(11);
});
