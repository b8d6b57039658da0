import { AINO, box, serverTest } from './support/accounts.ts';
import { BEN, foundClub, joinClub } from './support/clubs.ts';
import { resize, sidewaysOverflow, smallTargets, violations } from './support/looks.ts';
import { button, dialog, link } from './support/play.ts';
import { otherPhone } from './support/sharing.ts';
import { expect } from './support/test.ts';

const CLUB = 'c/north-park/';
const well = (page, number) => page.locator(`[data-pit="${number}"]`);
const pit = (page, number) => page.locator(`button[data-pit="${number}"]`);
const says = (page, text) => expect(page.getByRole('main').getByText(text).first()).toBeVisible();

async function expectSound(page) {
  await resize(page, 320, 568);
  expect({
    overflow: await page.evaluate(sidewaysOverflow),
    small: await page.evaluate(smallTargets),
    axe: await violations(page),
  }).toEqual({ overflow: 0, small: [], axe: [] });
}

serverTest(
  'two members play online through a lost signal, with a take-back and a rematch',
  async ({ page, site, browser }) => {
    await foundClub(page, site);
    const ben = await otherPhone(browser, site.url);
    await joinClub(ben, site, page);
    await ben.goto(site.url + CLUB);
    await page.goto(CLUB);
    await button(page, 'Play Köçürme online').click();
    await box(page, 'Opponent').selectOption({ label: BEN.name });
    await page.getByRole('switch').nth(1).check();
    await expectSound(page);
    await button(page, 'Invite').click();
    await says(page, `Waiting for ${BEN.name}`);
    await says(ben, `${AINO.name} invites you to play`);
    await expectSound(ben);
    await button(ben, 'Accept').click();

    await expect(well(page, 7)).toHaveAttribute('data-row', 'near');
    await button(page, 'Watch live').press('Enter');
    await button(dialog(page, 'Watch live'), 'Close').press('Enter');
    await expect(dialog(page, 'Watch live')).toBeHidden();
    await expect(pit(ben, 0)).toHaveAttribute('data-row', 'near');
    await expect(page.locator('button[data-pit]')).toHaveCount(0);
    await pit(ben, 0).press('Enter');
    await expect(well(page, 0)).toHaveAttribute('data-stones', '1');
    await expect(button(ben, 'Take back')).toBeEnabled();
    await button(ben, 'Take back').press('Enter');
    await says(page, `${BEN.name} asks to take back a move`);
    await expectSound(page);
    await button(page, 'Allow').press('Enter');
    await expect(pit(ben, 0)).toHaveAttribute('data-stones', '4');

    await ben.context().setOffline(true);
    await pit(ben, 1).press('Enter');
    await says(ben, 'Your move is not sent yet');
    await ben.context().setOffline(false);
    await expect(well(page, 1)).toHaveAttribute('data-stones', '1');
    await page.reload();
    await pit(page, 7).press('Enter');
    await expect(well(ben, 7)).toHaveAttribute('data-stones', '1');

    await button(ben, 'Resign').press('Enter');
    await button(dialog(ben, 'Resign this game?'), 'Resign').press('Enter');
    await expect(dialog(page, `${AINO.name} wins`)).toBeVisible();
    await expect(button(page, 'Undo')).toHaveCount(0);
    await button(ben, 'Rematch').press('Enter');
    await says(page, `${BEN.name} wants a rematch`);
    await expectSound(page);
    await button(page, 'Rematch').press('Enter');
    await expect(pit(page, 0)).toBeVisible();
    await expect(well(ben, 7)).toHaveAttribute('data-row', 'near');
    await ben.goto(ben.url().replace('/game/', '/watch/'));
    await pit(page, 0).press('Enter');
    await expect(well(ben, 0)).toHaveAttribute('data-stones', '1');

    await page.goto(CLUB);
    await says(page, `Playing against ${BEN.name}`);
    await page.goto(`${CLUB}history`);
    await says(page, BEN.name);
  },
);

serverTest('a guest takes the seat of a link, and keeps it', async ({ page, site, browser }) => {
  await foundClub(page, site);
  await page.goto(CLUB);
  await button(page, 'Play Köçürme online').click();
  await button(page, 'Invite').press('Enter');
  const address = await box(page, 'Link for your guest').inputValue();
  await expectSound(page);

  const guest = await otherPhone(browser, address);
  await button(guest, 'Accept').press('Enter');
  await says(guest, 'Type a name');
  await expectSound(guest);
  await box(guest, 'Your name').fill('<b>Gül');
  await box(guest, 'Your name').press('Enter');
  await pit(guest, 0).press('Enter');
  await expect(page.getByTestId('side').first()).toContainText('<b>Gül');
  await pit(page, 7).press('Enter');
  await guest.reload();
  await expect(pit(guest, 1)).toBeVisible();
  await says(await otherPhone(browser, address), 'This link has been used');

  await button(page, 'Resign').press('Enter');
  await button(dialog(page, 'Resign this game?'), 'Resign').press('Enter');
  await expect(dialog(guest, '<b>Gül wins')).toBeVisible();
  const finished = page.url();
  await button(page, 'Rematch').press('Enter');
  await button(guest, 'Rematch').press('Enter');
  await pit(page, 0).press('Enter');
  await expect(pit(guest, 7)).toBeVisible();

  await page.goto(finished);
  await link(page, 'Replay').press('Enter');
  await expect(link(page, 'Edit result')).toBeVisible();
});
