import { readFileSync } from 'node:fs';
import { expectRatings, field, openClub, setPin, typePin } from './support/club.ts';
import { readDatabase, withPrefix } from './support/database.ts';
import { downloadFrom } from './support/files.ts';
import { alert, button, dialog, items, link } from './support/play.ts';
import {
  choose,
  commit,
  EUCHRE,
  GENERAL,
  importButton,
  importFile,
  openImport,
  preview,
  undoImport,
} from './support/sheets.ts';
import { expect, offlineTest, test } from './support/test.ts';

const NIGHT = [
  EUCHRE,
  'May,1,Hearts,Aino,Ben,Chloé,Dai,"10,0",7,Odds',
  'May,1,Bye,Eeva,,,,,,',
  '',
  'May,2,1,Aino,Chloé,Ben,Felix,10,7,Evens',
];
const WRONG =
  'Line 5, column J (Winner): This does not agree with the scores. By those, the result is: Odds.';

test('results are previewed, imported once, and undone as a whole', async ({ page }) => {
  await openImport(page);
  await choose(page, NIGHT);
  for (const text of ['Hearts → 2', '10,0 → 10', WRONG])
    await expect(preview(page)).toContainText(text);
  await expect(page.getByText('4 new players')).toBeVisible();
  expect(withPrefix(await readDatabase(page), 'player:')).toEqual({});

  await commit(page, 'Imported 1 match: 1 skipped, 1 failed.');
  const { text } = await downloadFrom(button(page, 'Download failed rows'));
  expect(text).toBe(`\ufeffProblem,${EUCHRE}\r\n"${WRONG}",${NIGHT[4]}\r\n`);
  const stored = await readDatabase(page);
  await importFile(page, NIGHT, 'Imported 0 matches: 2 skipped, 1 failed.');
  expect(await readDatabase(page)).toEqual(stored);
  await page.goto('club?game=euchre');
  await expect(page.getByRole('row', { name: /Chloé/ })).toContainText('1016');

  await link(page, 'Import').click();
  await undoImport(page);
  await expect(page.getByText('The import was undone.')).toBeVisible();
  await page.goto('club/players');
  await expect(page.getByText('Aino')).toHaveCount(0);
  await page.goto('import');
  await importFile(page, NIGHT, 'Imported 1 match');
});

test('a file that is not UTF-8 is asked about, and each answer shows its names', async ({
  page,
}) => {
  const text = 'Name;Club\r\nMüller;Köln\r\n';
  const question = page.getByRole('group', { name: 'read in several ways' });
  await openImport(page);
  await choose(page, Buffer.from(text, 'latin1'));
  await expect(question.getByRole('radio', { name: /Müller.*Windows-1252/ })).toBeChecked();
  await commit(page, 'Imported 1 player');
  for (const encoding of ['utf8', 'utf16le']) {
    await choose(page, Buffer.from(`\ufeff${text}`, encoding));
    await expect(preview(page)).toContainText('Already savedMüllerKöln');
    await expect(question).toBeHidden();
    await commit(page, 'Imported 0 players: 1 skipped');
  }
  await choose(page, Buffer.from('Name\nM\x9fller\n', 'latin1'));
  await question.getByRole('radio', { name: 'Müller' }).check();
  await expect(preview(page)).toContainText('Already savedMüller');
});

test.describe('in Japanese', () => {
  test.use({ locale: 'ja' });
  test('Shift-JIS is the preselected encoding', async ({ page }) => {
    await page.goto('import');
    const buffer = Buffer.from('8e8196bc0a936392860a', 'hex');
    await page.locator('input[type=file]').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
    await expect(page.getByRole('radio', { name: /田中.*Shift/ })).toBeChecked();
    await expect(page.getByRole('table')).toContainText('田中');
  });
});

test('a quotation mark that is never closed refuses the file, by its line', async ({ page }) => {
  await openImport(page);
  await choose(page, ['Name', 'Aino', '"Ben', 'Cai']);
  await expect(page.getByRole('alert')).toContainText('Line 3: A quotation mark');
});

offlineTest(
  'a workbook is read with no signal, sheet by sheet, with its own row numbers',
  async ({ page, site }) => {
    await openImport(page);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    site.stop();
    await choose(page, readFileSync('tests/fixtures/club.xlsx'), 'club.xlsx');
    await expect(preview(page)).toContainText('4New2026-04-03Müller50田中38');
    await expect(preview(page)).toContainText('Line 6, column C (Score 1)');
    await field(page, 'Sheet').selectOption('Members');
    await expect(importButton(page)).toHaveText('Import 2 players');
  },
);

test('any other file gets its cause, and nothing changes', async ({ page }) => {
  await openImport(page);
  const before = await readDatabase(page);
  for (const [content, cause] of [
    ['', 'empty'],
    ['%PDF-1.7', 'PDF'],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'old .xls'],
    [readFileSync('tests/fixtures/club.xlsx').subarray(0, 3_000), 'damaged workbook'],
    [readFileSync('tests/fixtures/format-1/backup.json'), 'Restore it in Settings'],
    [readFileSync('public/icon-192.png'), 'cannot read that kind of file'],
    [Buffer.alloc(20 * 1024 * 1024 + 1, 'a'), 'limit of 20 MB'],
    [`Name\n${'a\n'.repeat(100_001)}`, 'limit of 100,000 rows'],
  ]) {
    await choose(page, content);
    await expect(alert(page, cause)).toContainText('Nothing was changed.');
  }
  expect(await readDatabase(page)).toEqual(before);
});

test('a file can be dropped, and cells pasted on the page or into a box', async ({ page }) => {
  await openImport(page);
  await expect(button(page, 'Paste cells')).toBeVisible();
  const send = (type, text) =>
    page.evaluate(
      ([name, content]) => {
        const data = new DataTransfer();
        data.items.add(
          ...(name === 'drop' ? [new File([content], 'a.csv')] : [content, 'text/plain']),
        );
        const Kind = name === 'drop' ? DragEvent : ClipboardEvent;
        document.body.dispatchEvent(
          new Kind(name, { dataTransfer: data, clipboardData: data, bubbles: true }),
        );
      },
      [type, text],
    );
  await send('drop', 'Name\nAino');
  await commit(page, 'Imported 1 player');
  await send('paste', 'Name\tElo\nBen\t1100\nCai\t900');
  await commit(page, 'Imported 2 players');
  await button(page, 'Paste cells').press('Enter');
  await page.getByRole('textbox').fill('Name\nAino\nDan');
  await button(page, 'Preview').press('Enter');
  await commit(page, 'Imported 1 player: 1 skipped');
});

test('unknown columns are mapped by hand, and ambiguous dates asked about', async ({ page }) => {
  await openImport(page);
  await choose(page, ['Kuka;Sai;Vastaan;Hän sai;Milloin', 'Aino;50;Ben;12;3.4.2026']);
  await expect(alert(page, 'not sure how to read')).toBeVisible();
  await field(page, 'Kind of file').selectOption('Matches');
  await page.locator('summary', { hasText: 'Columns' }).press('Enter');
  for (const [column, name] of ['Side 2', 'Score 2', 'Side 1', 'Score 1', 'Date'].entries()) {
    await page
      .getByRole('combobox', { name: new RegExp(`^${'ABCDE'[column]} · `) })
      .selectOption(name);
  }
  await expect(importButton(page)).toBeDisabled();
  await page.getByRole('radio', { name: /4 March 2026/ }).check();
  await expect(preview(page)).toContainText('3.4.2026 → 2026-03-04');
  await commit(page, 'Imported 1 match');
  await link(page, 'See what was imported').press('Enter');
  await expectRatings(page, ['Aino 1016', 'Ben 984']);
});

test('a near name is suggested and remembered, and new players can be refused', async ({
  page,
}) => {
  await openClub(page, ['Aino Koski 50, Ben 1'], { address: 'import' });
  await choose(page, [GENERAL, '"Koski, Aino",50,ben,2', 'Cai,50,Ben,2']);
  await expect(page.getByText('2 new players')).toBeVisible();
  await field(page, 'Who is Koski, Aino?').selectOption('Same as Aino Koski');
  await page.getByRole('switch', { name: 'Create new players' }).uncheck();
  await expect(preview(page)).toContainText('There is no player called “Cai”.');
  await commit(page, 'Imported 1 match: 0 skipped, 1 failed.');

  await page.reload();
  await choose(page, [GENERAL, '"KOSKI, AINO",50,Ben,3']);
  await expect(preview(page)).toContainText('KOSKI, AINO → Aino Koski');
});

test('every template is recognised', async ({ page }) => {
  await openImport(page);
  for (const kind of ['Players', 'Tournaments', 'Entrants', 'Matches', 'Euchre results']) {
    await choose(page, (await downloadFrom(button(page, `${kind} template`))).text);
    await expect(field(page, 'Kind of file').locator(':checked')).toHaveText(kind);
    await button(page, 'Close the preview').press('Enter');
  }
});

test('a tournament takes its entrants and its results from files', async ({ page }) => {
  await openImport(page);
  await importFile(page, ['Name,Format,Game', 'Cup,Round robin,Euchre'], 'Imported 1 tournament');
  await choose(page, ['Team,Player 1,Player 2', 'Aces,Aino,Ben']);
  await expect(importButton(page)).toBeDisabled();
  await field(page, 'Into tournament').selectOption({ index: 1 });
  await commit(page, 'Imported 1 entrant');
  await link(page, 'See what was imported').press('Enter');
  await button(page, 'Tournament menu').press('Enter');
  await page.getByRole('button', { name: /^Import results/ }).press('Enter');
  await importFile(page, [EUCHRE, 'x,1,1,Cai,Ben,Dan,Aino,4,10,Evens'], 'Imported 1 match');
  await link(page, 'See what was imported').press('Enter');
  await expect(page.getByTestId('champion')).toContainText('Aces');
});

test('changing members, and undoing, ask for the PIN', async ({ page }) => {
  await openClub(page, ['Aino 50, Ben 1']);
  await setPin(page);
  await page.goto('import');
  await choose(page, ['Name,Starting rating', 'Ben,1200']);
  await importButton(page).press('Enter');
  await typePin(page);
  await expect(page.getByText('Imported 1 player')).toBeVisible();
  await page.reload();
  await undoImport(page);
  await typePin(page);
  await expect(page.getByText('The import was undone.')).toBeVisible();
  await page.goto('club');
  await expectRatings(page, ['Aino 1016', 'Ben 984']);
});

test('a formula that failed in a workbook fails its row, and is not taken for a blank', async ({
  page,
}) => {
  await openImport(page);
  await choose(page, readFileSync('tests/fixtures/failed-formulas.xlsx'), 'club.xlsx');
  await expect(preview(page)).toContainText('Line 4, column A (Date): “#REF!” is a spreadsheet’s');
  await expect(preview(page)).toContainText('Line 6, column C (Score 1): “#DIV/0!” is a');
});

test('a corrected file is previewed old beside new, corrects its match, and is undone', async ({
  page,
}) => {
  const week = [`Date,${GENERAL}`, '2026-05-07,Aino,50,Ben,30', '2026-05-07,Cai,50,Dan,20'];
  await openImport(page);
  await importFile(page, week, 'Imported 2 matches');
  const later = [...week.with(1, '2026-05-07,Aino,30,Ben,50'), '2026-05-14,Cai,60,Dan,1'];
  await choose(page, later, 'later.csv');
  const [correction, doubt] = [0, 1].map((at) => items(page, 'Rows to check').nth(at));
  await expect(correction).toContainText(/In Fifty.*Aino.50Ben.30In the file.*Aino.30Ben.50/);
  await expect(doubt).toContainText(/cannot score more than 50.*Cai60Dan1/);
  await doubt.getByRole('combobox').selectOption('Import it as it is');
  await expect(importButton(page)).toHaveText('Import 2 matches');
  await commit(page, 'Imported 2 matches: 1 skipped, 0 failed.');
  await choose(page, week);
  await expect(preview(page)).toContainText('Corrected since');
  await button(page, 'Close the preview').press('Enter');

  await button(page, 'Undo the import of later.csv').press('Enter');
  await expect(dialog(page, 'Undo this import?')).toContainText(
    /removed: 1Cai.60.*put back as they were: 1Aino.50/,
  );
  await button(page, 'Undo import').press('Enter');
  await expect(page.getByText('The import was undone.')).toBeVisible();
  await page.goto('club');
  await expect(page.getByRole('row', { name: /Aino/ })).toContainText('1016');
});
