import { expect } from '@playwright/test';
import { openSaved, SAVED, savedDatabase } from './fixtures.ts';
import { button, dialog, heading, key, link, results } from './play.ts';

const GAME = `game/${SAVED.unfinished}`;

/** Each screen: its address, what shows once it is ready, and the buttons that lead on to it. */
const SCREENS = [
  ['lobby', './', (page) => link(page, 'Continue')],
  ['rename', null, (page) => button(page, 'Save name'), 'Rename Aino'],
  ['game', GAME, (page) => key(page, 1)],
  ['pins', null, (page) => button(page, 'Pin 1'), 'Pins'],
  ['fault', null, (page) => dialog(page, 'Fault'), 'Keys', 'Fault'],
  ['leave', null, (page) => dialog(page, 'Leave this game?'), 'Close', 'Leave'],
  ['pocket lock', null, (page) => dialog(page, 'Locked'), 'Close', 'Pocket lock'],
  ['winner card', `game/${SAVED.faults}`, (page) => dialog(page, /wins/)],
  ['finished game', null, (page) => button(page, 'Result'), 'Close'],
  ['sheet', null, (page) => dialog(page, 'Score sheet'), 'Sheet'],
  ['edit', null, (page) => key(page, 1, 'New value'), 'Round 1: Aino +12 → 12'],
  ['history', 'history', (page) => results(page).first()],
  ['end session', null, (page) => dialog(page, 'End this session?'), 'End session'],
  ['past sessions', 'history/past', (page) => page.getByRole('link', { name: /2 games/ })],
  ['past session', `history/past/${SAVED.saturday}`, (page) => results(page).first()],
  ['rules', 'rules', (page) => heading(page, 'Setting up')],
  ['settings', 'settings', (page) => heading(page, 'Backup')],
  ['install help', null, (page) => dialog(page, 'Install Fifty'), 'Install Fifty'],
  ['unknown game', 'game/nosuchgame', (page) => heading(page, 'Game not found')],
  ['unknown page', 'nowhere', (page) => heading(page, 'Page not found')],
];

/** Walks through every screen and dialog of a phone, with one name as long as a name can be. */
export async function onEveryScreen(page, check) {
  const ben = savedDatabase()[`player:${SAVED.ben}`];
  const name = 'W'.repeat(40);
  ben.events[0].name = name;
  const index = { ...savedDatabase().index, roster: ['Aino', name, 'Chloé'] };
  await openSaved(page, './', { [`player:${SAVED.ben}`]: ben, index });

  for (const [screen, address, landmark, ...presses] of SCREENS) {
    if (address) await page.goto(address);
    for (const press of presses) await button(page, press).press('Enter');
    await expect(landmark(page), screen).toBeVisible();
    await check(screen);
  }
}
