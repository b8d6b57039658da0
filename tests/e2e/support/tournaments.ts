import { expect } from '@playwright/test';
import { field } from './club.ts';
import { button, dialog, link } from './play.ts';

export const fixtures = (page) => page.getByTestId('fixture');
export const champion = (page) => page.getByTestId('champion');

export const voidWarning = (page) => dialog(page, /^This cancels/);

export const fixtureOf = (page, name) =>
  fixtures(page).filter({ has: page.getByText(name, { exact: true }) });

/** A match in a list or a bracket, by its sides in their order. */
export const matchButton = (page, home, away) =>
  page.getByRole('button', { name: new RegExp(`\\b${home}\\b.*\\b${away}\\b`) });

export async function openTab(page, name) {
  const tab = link(page.getByRole('main').getByRole('navigation').first(), name);
  await tab.press('Enter');
  await expect(tab).toHaveAttribute('aria-current', 'page');
}

export async function fromMenu(page, name) {
  await button(page, 'Tournament menu').press('Enter');
  await dialog(page, 'Tournament menu')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .press('Enter');
}

/** Selects, ticks or types, by what each field is. */
export async function fillIn(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    const input = field(scope, label);
    if (typeof value === 'boolean') await input.setChecked(value);
    else if (await input.evaluate(({ tagName }) => tagName === 'SELECT')) {
      await input.selectOption({ label: value });
    } else await input.fill(String(value));
  }
}

export async function chooseRules(page, row, preset) {
  await page.getByRole('button', { name: new RegExp(`^${row} `) }).press('Enter');
  await page.getByRole('radio', { name: new RegExp(`^${preset}`) }).check();
  await button(page, 'Done').press('Enter');
}

export const moreOptions = (page) => page.getByText('More options', { exact: true }).press('Enter');

/** `entrants` has commas for line breaks. `rules` names a preset for each row of rules. */
export async function create(page, format, entrants, { rules = {}, ...values } = {}) {
  await page.goto('tournaments/new');
  await moreOptions(page);
  const list = Array.isArray(entrants) ? entrants : entrants.split(', ');
  await fillIn(page, { Name: 'Open', Format: format, Entrants: list.join('\n'), ...values });
  for (const [row, preset] of Object.entries(rules)) await chooseRules(page, row, preset);
  await button(page, 'Create').press('Enter');
  await expect(button(page, 'Tournament menu')).toBeVisible();
}

/** Types scores in the order of the fields, and saves. Keys have no double-tap pause to wait out. */
export async function typeScores(form, scores) {
  for (const [index, score] of scores.entries()) {
    await form.getByRole('spinbutton').nth(index).fill(String(score));
  }
  await button(form, 'Save').press('Enter');
}

const progress = (page) => page.getByRole('status').filter({ hasText: 'played' }).allInnerTexts();

async function saving(page, save) {
  const before = await progress(page);
  await save();
  await expect.poll(() => progress(page)).not.toEqual(before);
}

/** Results of matches that are due, such as "Aino 50-40 Ben, Chloé 50-20 Daisuke". */
export async function enter(page, results) {
  for (const result of results.split(', ')) {
    const [, home, homeScore, awayScore, away] = /^(.+) (\d+)-(\d+) (.+)$/.exec(result);
    const card = fixtureOf(page, home);
    await fillIn(card, { [home]: homeScore, [away]: awayScore });
    await saving(page, () => button(card, 'Save').press('Enter'));
  }
}

/** Plays what is due, the first side winning unless `scoresOf` says otherwise. Gives the pairs. */
export async function playOn(page, { most = Infinity, scoresOf = () => [50, 30] } = {}) {
  const pairs = [];
  const next = button(page, 'Next round');
  while (pairs.length < most) {
    await expect(fixtures(page).first().or(next).or(champion(page))).toBeVisible();
    if (await champion(page).isVisible()) break;
    if (await next.isVisible()) await saving(page, () => next.press('Enter'));
    const card = fixtures(page).first();
    pairs.push(await card.locator('bdi').allInnerTexts());
    await saving(page, () => typeScores(card, scoresOf(pairs.length)));
  }
  return pairs;
}

/** The sides of each match that is due, such as "Aino v Ben". */
export function expectDue(page, matches) {
  const sides = fixtures(page).locator('bdi');
  return expect(sides).toHaveText(matches.flatMap((match) => match.split(' v ')));
}

/** `results` is the choice that withdrawing from a table asks for. */
export async function changeEntrant(page, name, action, results = '') {
  await openTab(page, 'Entrants');
  await page.getByRole('button', { name: new RegExp(`^\\d+ ${name} `) }).press('Enter');
  await page.getByRole('button', { name: new RegExp(`^${action}`) }).press('Enter');
  if (results) {
    await page.getByRole('radio', { name: new RegExp(`^${results}`) }).check();
    await button(page, action).press('Enter');
  }
  await openTab(page, 'Play');
}

export async function lateEntry(page, names) {
  await openTab(page, 'Entrants');
  await button(page, /^(Late entry|Add entrants)$/).press('Enter');
  await page.getByRole('textbox', { name: 'Entrants' }).fill(names);
  await button(page, 'Add').press('Enter');
}

/** Opens the dialog of the match that `name` is due in, and presses these buttons. */
export async function moreFor(page, name, ...presses) {
  await button(fixtureOf(page, name), 'More').press('Enter');
  for (const press of presses) await button(page.getByRole('dialog'), press).press('Enter');
}
