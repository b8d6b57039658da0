import { field } from './support/club.ts';
import { button } from './support/play.ts';
import { expect, test } from './support/test.ts';
import { fillIn, fixtures } from './support/tournaments.ts';

const kind = (page, name) => page.getByRole('radio', { name, exact: true });
const chosen = (page, name) => field(page, name).locator('option:checked');

test('the kind of event sets the form, keeps what was typed, and leaves nothing of the last kind', async ({
  page,
}) => {
  await page.goto('tournaments/new');
  await expect(kind(page, 'Tournament')).toBeChecked();
  await fillIn(page, { Name: 'Friday', Entrants: 'Aino\nBen\nCai\nDan' });

  for (const [name, format, game, matchDays] of [
    ['League', 'Round robin', 'Mölkky', 1],
    ['Progressive Euchre', 'Rotating partners', 'Euchre', 0],
    ['Club night', 'Club night', 'Mölkky', 0],
    ['League', 'Round robin', 'Mölkky', 1],
    ['Tournament', 'Round robin', 'Mölkky', 0],
  ]) {
    await kind(page, name).check();
    await expect(chosen(page, 'Format')).toHaveText(format);
    await expect(chosen(page, 'Game')).toHaveText(game);
    await expect(field(page, 'First match day')).toHaveCount(matchDays);
  }

  await fillIn(page, { Format: 'Club night' });
  await expect(kind(page, 'Club night')).toBeChecked();
  await kind(page, 'Progressive Euchre').check();
  await page.reload();
  await expect(kind(page, 'Progressive Euchre')).toBeChecked();
  await expect(field(page, 'Name')).toHaveValue('Friday');
  await button(page, 'Create').press('Enter');
  await expect(fixtures(page)).toHaveCount(1);
});
