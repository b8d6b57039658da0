import { field, openClub, table } from './support/club.ts';
import { openSaved } from './support/fixtures.ts';
import { heading, link } from './support/play.ts';
import { exported, importFile, openImport } from './support/sheets.ts';
import { expect, test } from './support/test.ts';

const rowsOf = (text) => text.trim().split('\r\n');

async function rankingsOf(page, game) {
  await page.goto(`club?game=${game}`);
  return table(page, 'Rankings').innerText();
}

test('exports give the same rankings on an empty phone in another zone', async ({
  page,
  browser,
  baseURL,
}) => {
  await openSaved(page, 'import');
  await importFile(page, ['Name,Starting rating,Club K', 'Aino,1200,24', '=Ben,900,24']);
  await importFile(page, [
    'Name,Format,Game,Status,Entrants',
    'Cup,Swiss,Euchre,Running,Aino & =Ben; @Cai & Dan',
  ]);
  await importFile(page, [
    'Game,Side 1,Score 1,Side 2,Score 2',
    'Euchre,Aino & Dan,10,=Ben & @Cai,4',
  ]);
  await link(page, 'Export').press('Enter');
  const files = [
    await exported(page, 'Players'),
    await exported(page, 'Matches'),
    await exported(page, 'Tournaments'),
  ];
  expect(files[0]).toMatch(/^\ufeffName,.*\r\n'=Ben,Active,.*\r\nChloé,/s);

  const other = await browser.newPage({
    baseURL,
    timezoneId: 'Asia/Tokyo',
    viewport: page.viewportSize(),
  });
  await other.goto('import');
  for (const file of files) await importFile(other, file, '0 skipped, 0 failed');
  for (const game of ['molkky', 'euchre']) {
    expect(await rankingsOf(other, game)).toBe(await rankingsOf(page, game));
  }
  await other.close();
});

test('throws, rankings and the report come out, with either separator', async ({ page }) => {
  await openSaved(page, 'export');
  const throws = rowsOf(await exported(page, 'Throws'));
  expect(throws[0]).toBe('Date,Time,Number,Set,Round,Side,Player,Entry,Points,Pins,Score,Fifty ID');
  expect(throws[1]).toMatch(/^2026-06-13,[\d:]{8},1,1,1,1,\p{L}+,Throw,(\d+),,\1,#\w+$/u);
  expect(await exported(page, 'Club report')).toContain('\r\nRating distribution\r\n');
  await page.getByRole('radio', { name: /^Semicolon/ }).check();
  await page.reload();
  expect(await exported(page, 'Rankings')).toMatch(/\r\nMölkky;1;[^;]+;\d+,\d;/);
});

test('a selection in the directory is exported alone', async ({ page }) => {
  await openClub(page, ['Aino+Ben 10, Cai+Dan 7', 'Cai+Eve 10, Dan+Fay 2'], {
    game: 'euchre',
    address: 'club/players',
  });
  await field(page, 'Select Aino').check();
  await field(page, 'Select Ben').check();
  await link(page, 'Export selected').press('Enter');
  expect(rowsOf(await exported(page, 'Players')).map((row) => row.split(',')[0])).toEqual([
    'Name',
    'Aino',
    'Ben',
  ]);
  expect(rowsOf(await exported(page, 'Matches'))).toHaveLength(2);
  expect(rowsOf(await exported(page, 'Partnerships')).slice(1)).toEqual([
    expect.stringMatching(/^Euchre,(Aino,Ben|Ben,Aino),1,1,100,16,/),
  ]);
});

test('the demo club is not exported', async ({ page }) => {
  await openImport(page, 'club');
  await page.getByRole('button', { name: /demo/ }).click();
  await expect(table(page, 'Rankings')).toBeVisible();
  await link(page, 'Export').press('Enter');
  await expect(heading(page, 'Nothing to export yet')).toBeVisible();
});
