import { makeWorkbook, rowsXml } from '../support/workbooks.ts';
import { field } from './support/club.ts';
import { choose, GENERAL, openImport, preview } from './support/sheets.ts';
import { expect, test } from './support/test.ts';

test('a workbook without cell addresses opens on its visible sheet, and offers the hidden one', async ({
  page,
}) => {
  const header = GENERAL.split(',');
  const old = rowsXml([
    ['Date', ...header],
    ['2025-05-07', 'Cai', 50, 'Dora', 12],
  ]);
  const workbook = makeWorkbook([
    { name: 'Last year', rows: old, state: 'hidden' },
    { name: 'June', rows: rowsXml([header, ['Aino', 50, 'Ben', 38]]) },
  ]);
  await openImport(page);
  await choose(page, workbook, 'club.xlsx');
  await expect(preview(page)).toContainText('Aino50Ben38');
  await field(page, 'Sheet').selectOption('Last year');
  await expect(preview(page)).toContainText('Cai50Dora12');
});

for (const [kind, rows] of [
  ['has only a title', rowsXml([['Results are on the other sheet']])],
  ['is empty', ''],
]) {
  test(`a hidden sheet is offered, and not opened, when the visible one ${kind}`, async ({
    page,
  }) => {
    const results = rowsXml([GENERAL.split(','), ['Aino', 50, 'Ben', 38]]);
    const workbook = makeWorkbook([
      { name: 'Cover', rows },
      { name: 'Note', rows: rowsXml([['Ask Aino']]), state: 'hidden' },
      { name: 'Data', rows: results, state: 'hidden' },
    ]);
    await openImport(page);
    await choose(page, workbook, 'club.xlsx');
    await expect(page.getByRole('alert')).toContainText('No visible sheet has rows');
    await expect(preview(page)).toHaveCount(0);
    await field(page, 'Sheet').selectOption('Note');
    await expect(page.getByRole('alert')).toContainText('one row only');
    await field(page, 'Sheet').selectOption('Data');
    await expect(preview(page)).toContainText('Aino50Ben38');
  });
}
