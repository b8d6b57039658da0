import { expect } from '@playwright/test';
import { EMPTY_INDEX } from '../../../src/storage/device/index-state.ts';
import { playerIdFor } from '../../support/format-1-ids.ts';
import { seedDatabase } from './database.ts';
import { SUNDAY_NOON } from './fixtures.ts';
import { alert, button, dialog, link, status } from './play.ts';

const DAY = 86_400;
const OPTIONS = { molkky: { target: 50, fallback: 25, missLimit: 3 }, euchre: { target: 10 } };

/** "Aino+Ben 10, Cai+Dan 7" as names and scores. */
function sidesIn(line) {
  return line.split(', ').map((side) => {
    const [, names, score] = /^(.*) (\S+)$/.exec(side);
    return { names: names.split('+'), score };
  });
}

/** Typed-in results m0, m1 and so on, one a day up to yesterday, and their players. */
export function clubRecords(lines, game = 'molkky') {
  const records = { index: { format: 1, ...EMPTY_INDEX, nextSequence: lines.length } };
  lines.forEach((line, sequence) => {
    const at = SUNDAY_NOON / 1000 - (lines.length - sequence) * DAY;
    const given = sidesIn(line);
    for (const name of given.flatMap(({ names }) => names)) {
      const id = playerIdFor(name);
      records[`player:${id}`] ??= { format: 1, id, events: [{ type: 'created', at, name }] };
    }
    const sides = given.map(({ names }) => names.map((name) => playerIdFor(name)));
    const scores = given.map(({ score }) => Number(score));
    const places = scores.map((score) => 1 + scores.filter((other) => other > score).length);
    const setup = { game, options: OPTIONS[game], sides, playedAt: at, sequence, rated: true };
    const events = [
      { type: 'started', at, setup },
      { type: 'recorded', at, outcome: { places, scores } },
    ];
    records[`match:m${sequence}`] = { format: 1, id: `m${sequence}`, events };
  });
  return records;
}

export async function openClub(page, lines, { game, address = 'club', changes } = {}) {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await seedDatabase(page, { ...clubRecords(lines, game), ...changes });
  await page.goto(address);
}

export const table = (page, name) => page.getByRole('table', { name, exact: true });
export const field = (scope, name) => scope.getByLabel(name, { exact: true });
export const profileOf = (name) => `club/players/${playerIdFor(name)}`;

/** The rows of the list of results, over all its days. */
export const resultRows = (page) =>
  page.getByRole('region', { name: 'Results' }).getByRole('listitem');

export const openFilters = (page) => page.getByRole('button', { name: /^Filters:/ }).press('Enter');

export function openTab(page, name) {
  return link(page.getByRole('navigation', { name: 'Club' }), name).click();
}

/** Each row as the text of its cells from `from` up to `to`, parted by spaces. */
export function expectRows(page, name, rows, from = 0, to = undefined) {
  const read = (all, range) =>
    all.map((row) =>
      [...row.cells]
        .slice(...range.filter((end) => end !== null))
        .map((cell) => cell.textContent.trim())
        .join(' '),
    );
  return expect
    .poll(() =>
      table(page, name)
        .locator('tbody tr')
        .evaluateAll(read, [from, to ?? null]),
    )
    .toEqual(rows);
}

/** Rows such as "Aino 1016". */
export const expectRatings = (page, rows) => expectRows(page, 'Rankings', rows, 1, 3);

/** Fills the open form, which has to have as many fields as the line needs. */
export async function fillResult(page, line) {
  const sides = sidesIn(line);
  for (const [seat, name] of sides.flatMap(({ names }) => names).entries()) {
    await page.locator('input[list]').nth(seat).fill(name);
  }
  for (const [position, score] of sides.flatMap((side) => side.score.split('/')).entries()) {
    await page.getByRole('spinbutton').nth(position).fill(score);
  }
}

export async function saveResult(page) {
  await button(page, 'Save result').press('Enter');
  await expect(page.getByRole('region', { name: 'Results' })).toBeVisible();
}

export async function recordResult(page, line, game = 'molkky') {
  await page.goto(`club/record?game=${game}`);
  await fillResult(page, line);
  await saveResult(page);
}

/** From the directory, opens a player's menu and presses the choice whose name begins so. */
export async function manage(page, name, choice) {
  await button(page, `Manage ${name}`).press('Enter');
  await dialog(page, name)
    .getByRole('button', { name: new RegExp(`^${choice}`) })
    .press('Enter');
}

export async function setPin(page, pin = '2468') {
  await page.goto('settings/pin');
  await button(page, 'Set a PIN').press('Enter');
  await field(page, 'New PIN').fill(pin);
  await field(page, 'Repeat the PIN').fill(pin);
  await button(page, 'Save PIN').press('Enter');
  await expect(alert(page, 'The PIN is set.')).toBeVisible();
}

export async function typePin(page, pin = '2468') {
  const input = field(dialog(page, 'Organiser PIN'), 'PIN');
  await input.fill(pin);
  await input.press('Enter');
  await expect(input).toBeHidden();
}

/** Checks that the rankings are withheld for this reason, and goes on without the record. */
export async function goOnWithout(page, reason) {
  await expect(status(page, reason)).toBeVisible();
  await expect(table(page, 'Rankings')).toBeHidden();
  await button(status(page, reason), 'Go on without it').press('Enter');
  await button(dialog(page, 'Go on without that data?'), 'Go on without it').press('Enter');
}
