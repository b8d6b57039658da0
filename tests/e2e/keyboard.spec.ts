import {
  button,
  dialog,
  expectScores,
  heading,
  link,
  nameField,
  throwAll,
  thrower,
} from './support/play.ts';
import { GENERAL, importButton, imported } from './support/sheets.ts';
import { expect, test } from './support/test.ts';
import { champion, fixtures } from './support/tournaments.ts';

test.use({ hasTouch: false, viewport: { width: 1280, height: 800 } });

const MOST_TABS = 80;

/** Nothing here is clicked or focused for the user: what Tab cannot reach fails. */
async function tabTo(page, target) {
  await expect(target).toBeEnabled();
  for (let tabs = 0; tabs < MOST_TABS; tabs++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab does not reach ${target}`);
}

async function typeInto(page, target, text) {
  await tabTo(page, target);
  await page.keyboard.type(text);
}

const activate = (page, target) => typeInto(page, target, '\n');

test('a whole game, with a fault, an edit and an undo', async ({ page }) => {
  await page.goto('./');
  await typeInto(page, nameField(page), 'Aino\nBen\n');
  await activate(page, button(page, 'Start game'));
  await expect(thrower(page)).toBeVisible();
  await throwAll(page, '11');

  await activate(page, button(page, 'Fault'));
  await expect(heading(dialog(page, 'Fault'), 'Fault')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Fault')).toBeFocused();
  await page.keyboard.press('Enter');
  await activate(page, page.getByRole('button', { name: /^Foot fault: Ben/ }));

  await activate(page, page.getByRole('button', { name: 'Round 1: Aino +11' }));
  await activate(page, button(page.getByRole('dialog'), '12'));
  await throwAll(page, '3');
  await page.keyboard.press('ControlOrMeta+z');
  await expectScores(page, [12, 0]);
  await throwAll(page, '12 1 12 1 12 1 2');
  await activate(page, button(dialog(page, 'Aino wins'), 'New game'));
  await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
});

test('an import', async ({ page }) => {
  await page.goto('import');
  const chooser = page.waitForEvent('filechooser');
  await typeInto(page, page.locator('input[type="file"]'), ' ');
  const buffer = Buffer.from(`${GENERAL}\nAino,50,Ben,31\n`);
  await (await chooser).setFiles({ name: 'results.csv', mimeType: 'text/csv', buffer });
  await activate(page, importButton(page));
  await expect(imported(page)).toContainText('Imported 1 match');
});

test('a tournament, from its entrants to its champion', async ({ page }) => {
  await page.goto('tournaments/new');
  await typeInto(page, page.getByRole('textbox', { name: 'Name', exact: true }), 'Cup');
  await typeInto(page, page.getByRole('combobox', { name: 'Format', exact: true }), 'Single');
  await typeInto(
    page,
    page.getByRole('textbox', { name: 'Entrants' }),
    'Aino\nBen\nChloé\nDaisuke',
  );
  await activate(page, button(page, 'Create'));
  for (const due of [2, 1, 1]) {
    await expect(fixtures(page)).toHaveCount(due);
    const before = await fixtures(page).first().textContent();
    await typeInto(page, fixtures(page).getByRole('spinbutton').first(), '50');
    await page.keyboard.press('Tab');
    await page.keyboard.type('31\n');
    await expect(fixtures(page).first().or(champion(page))).not.toHaveText(before);
  }
  await expect(champion(page)).toContainText('Aino');
});

test('each screen takes the focus at its heading', async ({ page }) => {
  await page.goto('./');
  for (const name of ['History', 'Club', 'Tournaments', 'Settings', 'Play']) {
    await activate(page, link(page.getByRole('banner'), name));
    await expect(page.getByRole('heading', { level: 1 }), name).toBeFocused();
  }
  await activate(page, link(page, 'Rules and pin formation'));
  await expect(heading(page, 'How to play Mölkky')).toBeFocused();
});
