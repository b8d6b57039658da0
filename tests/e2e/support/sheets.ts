import { expect } from '@playwright/test';
import { field, table } from './club.ts';
import { downloadFrom } from './files.ts';
import { SUNDAY_NOON } from './fixtures.ts';
import { button, dialog, heading } from './play.ts';

export const EUCHRE =
  'Event,Round,Table,Seat 1,Seat 2,Seat 3,Seat 4,Odds Points,Evens Points,Winner';
export const GENERAL = 'Side 1,Score 1,Side 2,Score 2';

export const importButton = (page) => page.getByRole('button', { name: /^Import/ });
export const imported = (page) => page.getByRole('status').filter({ hasText: /^Imported/ });
export const preview = (page) => table(page, 'Preview');

export async function openImport(page, address = 'import') {
  await page.clock.setFixedTime(SUNDAY_NOON);
  await page.goto(address);
}

/** `content` is bytes, text, or a list of lines. */
export function choose(page, content, name = 'results.csv') {
  const buffer = Buffer.from(Array.isArray(content) ? `${content.join('\n')}\n` : content);
  return page.locator('input[type="file"]').setInputFiles({ name, mimeType: 'text/csv', buffer });
}

export async function commit(page, status = 'Imported') {
  await importButton(page).press('Enter');
  await expect(imported(page)).toContainText(status);
}

export async function importFile(page, content, status, name) {
  await choose(page, content, name);
  await commit(page, status);
}

export async function undoImport(page, file = 'results.csv') {
  await button(page, `Undo the import of ${file}`).press('Enter');
  await button(page, 'Undo import').press('Enter');
}

export async function exported(page, label) {
  return (await downloadFrom(page.getByRole('button', { name: new RegExp(`^${label} `) }))).text;
}

/** Euchre results among 500 players, twenty to a day. */
export function manyResults(count) {
  const rows = Array.from({ length: count }, (_, row) => {
    const seats = [0, 1, 2, 3].map((seat) => `Player ${(row * 7 + seat * (1 + (row % 97))) % 500}`);
    const date = new Date(Date.UTC(2012, 0, 1 + Math.floor(row / 20))).toISOString().slice(0, 10);
    return ['League', 1 + (row % 4), 1 + (row % 5), ...seats, 10, row % 10, 'Odds', date].join();
  });
  return [`${EUCHRE},Date`, ...rows];
}

const UNTIDY = [
  `${GENERAL},Date,Notes`,
  `Chloe,"50,0",${'W'.repeat(40)},38,03/04/2026,windy`,
  'Aino,fifty,Eeva,1,04/04/2026,',
  'Aino,,Bye,,04/04/2026,',
];

const CHANGED = [
  `${GENERAL},Date`,
  `Chloe,50,${'W'.repeat(40)},41,2026-04-03`,
  'Aino,500,Eeva,1,2026-04-04',
];

const showColumns = (page) => page.locator('summary', { hasText: 'Columns' }).press('Enter');

/** Rows as in `screens.ts`. */
export const SHEET_SCREENS = [
  ['export', 'export', (page) => heading(page, 'Separator')],
  ['import', 'import', (page) => heading(page, 'Templates')],
  ['paste cells', null, (page) => dialog(page, 'Paste cells'), 'Paste cells'],
  [
    'preview',
    'import',
    (page) => field(page, 'F · Notes'),
    (page) => choose(page, UNTIDY),
    showColumns,
  ],
  ['imported', null, imported, (page) => page.getByRole('radio').first().check(), 'Import 1 match'],
  [
    'undo an import',
    null,
    (page) => dialog(page, 'Undo this import?'),
    'Undo the import of results.csv',
  ],
  [
    'rows to check',
    'import',
    (page) => heading(page, 'Rows to check'),
    (page) => choose(page, CHANGED),
  ],
  [
    'which shape',
    'import',
    (page) => button(page, 'Read it this way'),
    (page) =>
      choose(page, ['Date,Name,Score', '2026-04-03,"Li, Wei",50', '2026-04-03,Aino+Eeva,9']),
  ],
];
