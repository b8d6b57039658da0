import { button, closeDialog, dialog, startGame, throwAll } from './support/play.ts';
import { toggle } from './support/setup.ts';
import { expect, test } from './support/test.ts';

const coach = (page) => page.getByRole('note', { name: 'Coach' });

test('the coach says what the scores support, and stays off once switched off', async ({
  page,
}) => {
  await startGame(page, ['Aino', 'Ben'], './?rules=competition');
  await throwAll(page, '12 12 12 12 12 6 5');
  await expect(coach(page)).toHaveText(
    'Score 8 to 12 to reach 38 to 42, one throw from finishing. Aino can finish next with pin 9.',
  );
  await throwAll(page, '1 0 1 0 1');
  await expect(coach(page)).toHaveText(
    '2 misses: play safe. Pin 9 alone, or any 9 pins, finishes.',
  );
  await button(page, 'More').click();
  await toggle(page, 'Coach').uncheck();
  await closeDialog(page, 'More');
  await expect(coach(page)).toBeHidden();
  await page.reload();
  await expect(button(page, 'Pause')).toBeVisible();
  await expect(coach(page)).toBeHidden();
});

function withVoices(page, voices) {
  return page.addInitScript((list) => {
    window.said = [];
    speechSynthesis.getVoices = () => list;
    speechSynthesis.speak = ({ text }) => said.push(text);
  }, voices);
}

test('the voice speaks the score and the next thrower, once it is switched on', async ({
  page,
}) => {
  await withVoices(page, [{ lang: 'en-GB', localService: true }]);
  await startGame(page);
  await throwAll(page, '5');
  await button(page, 'More').click();
  await toggle(page, 'Voice').check();
  await closeDialog(page, 'More');
  await throwAll(page, '7');
  await expect
    .poll(() => page.evaluate(() => said))
    .toEqual(['Voice on', 'Ben, 7. Total 7. Aino to throw']);
});

for (const [reason, voices] of [
  ['there is none', []],
  ['the only one needs a server', [{ lang: 'en-US', localService: false }]],
]) {
  test(`the voice is not offered when ${reason}`, async ({ page }) => {
    await withVoices(page, voices);
    await startGame(page);
    await button(page, 'More').click();
    await expect(toggle(dialog(page, 'More'), 'Rated')).toBeVisible();
    await expect(toggle(page, 'Voice')).toHaveCount(0);
  });
}
