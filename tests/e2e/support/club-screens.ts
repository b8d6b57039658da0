import { expect } from '@playwright/test';
import { field, openFilters, resultRows, setPin, table } from './club.ts';
import { SAVED } from './fixtures.ts';
import { alert, button, dialog, heading, items } from './play.ts';

const showTables = async (page) => {
  await expect(page.getByText('Show as a table').first()).toBeVisible();
  for (const summary of await page.getByText('Show as a table').all()) await summary.press('Enter');
};

/** Rows as in `screens.ts`. They come last there, since they leave a PIN set. */
export const CLUB_SCREENS = [
  [
    'rankings',
    'club?game=molkky',
    (page) => field(page, 'From'),
    openFilters,
    (page) => field(page, 'Period').selectOption('custom'),
  ],
  [
    'profile',
    `club/players/${SAVED.ben}`,
    (page) => table(page, 'Rating after each game'),
    showTables,
  ],
  ['manage a player', null, (page) => page.getByRole('dialog'), 'Manage'],
  ['merge', null, (page) => alert(page, 'Choose the player'), /^Merge For/, 'Merge'],
  [
    'players',
    'club/players',
    (page) => button(page, 'Archive'),
    (page) => field(page, 'Select Aino').check(),
  ],
  ['results', 'club/results?game=molkky', (page) => resultRows(page).first()],
  [
    'record a result',
    'club/record?game=euchre',
    (page) => alert(page, 'name is missing'),
    'Save result',
  ],
  [
    'edit a result',
    `club/results/${SAVED.struck}`,
    (page) => field(page, 'Place of Gül 🎯'),
    'More sets',
    (page) => page.getByRole('switch', { name: /by hand/ }).check(),
  ],
  ['typed-in result', `replay/${SAVED.typedIn}`, (page) => items(page, 'Final places').first()],
  ['activity', 'club/activity', (page) => button(page, 'Next page')],
  ['analytics', 'club/analytics?game=molkky', (page) => table(page, 'Games by day'), showTables],
  ['rating changes', `game/${SAVED.struck}`, (page) => items(page, 'Rating changes').first()],
  ['club settings', 'settings/club', (page) => field(page, 'Biggest change (K)')],
  ['tournament defaults', 'settings/tournaments', (page) => heading(page, 'New tournaments')],
  ['PIN set', 'settings/pin', (page) => button(page, 'Remove PIN'), setPin],
  ['PIN prompt', null, (page) => dialog(page, 'Organiser PIN'), 'Change PIN'],
];
