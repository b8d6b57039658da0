import { expect } from '@playwright/test';
import { fragmentOf, randomDay } from '../../support/days.ts';
import { playerIdFor } from '../../support/format-1-ids.ts';
import { CLUB_SCREENS } from './club-screens.ts';
import {
  openSaved,
  SAVED,
  savedClub,
  savedDatabase,
  savedEndings,
  savedHeats,
  savedLink,
  savedMatches,
  savedSeasons,
  savedTournaments,
} from './fixtures.ts';
import { alert, button, dialog, heading, items, key, link, results } from './play.ts';
import { PRACTICE_SCREENS, savedPractice } from './practice.ts';
import { SEASON_SCREENS } from './season-screens.ts';
import { cardImage, qrCode } from './sharing.ts';
import { SHEET_SCREENS } from './sheets.ts';
import { TOURNAMENT_SCREENS } from './tournament-screens.ts';

const GAME = `game/${SAVED.unfinished}`;
const NEW_GAMES = `shared#${await fragmentOf(randomDay({ names: ['Aino', 'Felix'], games: 2 }))}`;

const wholeLobby = (page) => expect(link(page, 'Continue')).toBeVisible();

// Each screen: its address, what shows once it is ready, and the buttons or steps to it.

const SHARING_SCREENS = [
  ['home cards', './', (page) => items(page, 'Popular games').first()],
  ['share', 'history', cardImage, 'Share'],
  ['share by QR code', null, qrCode, 'QR code'],
  ['game menu', GAME, (page) => dialog(page, 'More'), 'More'],
  ['hand-over', null, qrCode, 'Hand over'],
  ['replay', `replay/${SAVED.corrected}`, (page) => button(page, 'Watch from start')],
  ['replay of faults', `replay/${SAVED.faults}`, (page) => button(page, 'Play'), 'Previous'],
  ['display', `display/${SAVED.unfinished}`, (page) => link(page, 'Close the scoreboard')],
  ['display of a result', `display/${SAVED.struck}`, (page) => heading(page, /wins$/)],
  ['save shared games', NEW_GAMES, (page) => heading(page, 'Who is who?'), 'Save'],
  [
    'shared replay',
    savedLink().replace('#', `?game=${SAVED.faults}#`),
    (page) => link(page, 'Back'),
  ],
  ['shared games', savedLink(), (page) => heading(page, 'Games')],
  ['bad link', savedLink().slice(0, 99), (page) => alert(page, 'cut off')],
  ['paste', 'paste', (page) => button(page, 'Open link')],
  ['nothing pasted', null, (page) => alert(page, 'Paste a link first'), 'Open link'],
];

const MATCH_SCREENS = [
  [
    'setup',
    './?rules=competition',
    (page) => button(page, 'Done'),
    wholeLobby,
    /Competition Change$/,
  ],
  ['refereed match', 'game/refereed', (page) => page.getByRole('note')],
  ['referee’s calls', null, (page) => dialog(page, 'Fault'), 'Fault'],
  ['sheet of sets', null, (page) => dialog(page, 'Score sheet'), 'Close', 'Sheet'],
  ['rename teams', 'game/refereed', (page) => button(page, 'Save names'), 'More', 'Rename teams'],
  ['replay of sets', 'replay/refereed', (page) => button(page, 'Play'), 'Previous'],
  ['display of clocks', 'display/refereed', (page) => page.getByRole('timer').first()],
  ['between sets', 'game/tied', (page) => button(page, '2 Chloé')],
  ['between sets, closed', null, (page) => button(page, 'Sets'), 'Close'],
  ['Mölkkout', 'game/shootout', (page) => key(page, 2)],
  ['bent game', 'game/bent', (page) => dialog(page, 'Chloé wins')],
];

const OTHER_GAME_SCREENS = [
  ['Euchre', 'game/euchre', (page) => button(page, 'Dealer')],
  ['Euchre’s dealer', null, (page) => dialog(page, 'Who deals?'), 'Dealer'],
  ['Euchre’s sheet', null, (page) => dialog(page, 'Score sheet'), 'Close', 'Sheet'],
  ['Euchre’s replay', 'replay/euchre', (page) => button(page, 'Play')],
  ['Euchre’s rules', 'rules/euchre', (page) => heading(page, 'Seats')],
  ['Köçürme', 'game/kocurme', (page) => page.locator('button[data-pit]').first()],
  ['Köçürme’s display', 'display/kocurme', (page) => page.locator('[data-pit="0"]')],
  ['Köçürme’s replay', 'replay/resigned', (page) => button(page, 'Play')],
  ['Köçürme’s rules', 'rules/kocurme', (page) => heading(page, 'Sowing')],
  [
    'Köçürme’s setup',
    './?game=kocurme',
    (page) => button(page, 'Done'),
    wholeLobby,
    /No clock Change$/,
  ],
];

const PHONE_SCREENS = [
  ['lobby', './', (page) => link(page, 'Continue')],
  ['avatar', null, (page) => dialog(page, /^Colour/), 'Colour and picture of Aino'],
  ['rename', null, (page) => button(page, 'Save name'), 'Cancel', 'Rename Aino'],
  ['game', GAME, (page) => key(page, 1)],
  ['come and go', null, (page) => button(page, 'Join on 0'), 'More', 'Change the players'],
  ['pins', null, (page) => button(page, 'Pin 1'), 'Close', 'Pins'],
  ['fault', null, (page) => dialog(page, 'Fault'), 'Keys', 'Fault'],
  ['leave', null, (page) => dialog(page, 'Leave this game?'), 'Close', 'Leave'],
  ['pocket lock', null, (page) => dialog(page, 'Locked'), 'Close', 'Pocket lock'],
  ['winner card', `game/${SAVED.faults}`, (page) => dialog(page, /wins/)],
  ['finished game', null, (page) => button(page, 'Result'), 'Close'],
  ['sheet', null, (page) => dialog(page, 'Score sheet'), 'Sheet'],
  ['edit', null, (page) => key(page, 1, 'New score'), 'Round 1: Aino +12 → 12'],
  ['move along', null, (page) => dialog(page, /along\?$/), 'Remove this throw'],
  ['history', 'history', (page) => results(page).first()],
  ['end session', null, (page) => dialog(page, 'End this session?'), 'End session'],
  ['past sessions', 'history/past', (page) => page.getByRole('link', { name: /2 games/ })],
  ['past session', `history/past/${SAVED.saturday}`, (page) => results(page).first()],
  ['rules', 'rules', (page) => heading(page, 'Setting up')],
  ['settings', 'settings', (page) => heading(page, 'Backup')],
  ['sounds', 'settings/sounds', (page) => heading(page, 'Sounds and reminders')],
  ['device', 'settings/device', (page) => heading(page, 'Saved games')],
  ['install help', null, (page) => dialog(page, 'Install Fifty'), 'Install Fifty'],
  ['unknown game', 'game/nosuchgame', (page) => heading(page, 'Game not found')],
  ['unknown page', 'nowhere', (page) => heading(page, 'Page not found')],
];

/** Opens the app on a bit of everything, with one name as long as a name can be. */
export function openEverything(page, records = {}) {
  const ben = savedDatabase()[`player:${SAVED.ben}`];
  const name = 'W'.repeat(40);
  ben.events[0].name = name;
  // A second unfinished game, so that the lobby has Live games.
  const live = { ...savedDatabase()[`match:${SAVED.unfinished}`], id: 'live' };
  const index = {
    ...savedDatabase().index,
    roster: ['Aino', name, 'Chloé'],
    unfinished: [SAVED.unfinished, live.id],
  };
  return openSaved(page, './', {
    ...savedMatches('house-rules.json'),
    ...savedMatches('other-games.json'),
    ...savedClub(),
    ...records,
    [`player:${SAVED.ben}`]: ben,
    'match:live': live,
    index,
  });
}

function tournamentRecords() {
  const records = savedTournaments();
  records[`player:${playerIdFor('Maya')}`].events[0].name = 'M'.repeat(40);
  return records;
}

/** Between them, every screen and dialog. A phone-only walk opens dialogs that a desktop lacks. */
export const WALKS = [
  { name: 'Mölkky and History', screens: PHONE_SCREENS, isPhoneOnly: true },
  { name: 'sharing', screens: SHARING_SCREENS },
  { name: 'practice', screens: PRACTICE_SCREENS, records: savedPractice() },
  {
    name: 'matches and other games',
    screens: [...MATCH_SCREENS, ...OTHER_GAME_SCREENS],
    isPhoneOnly: true,
  },
  { name: 'the club', screens: [...SHEET_SCREENS, ...CLUB_SCREENS] },
  {
    name: 'tournaments',
    screens: TOURNAMENT_SCREENS,
    records: { ...tournamentRecords(), ...savedEndings(), ...savedHeats() },
  },
  {
    name: 'seasons',
    screens: SEASON_SCREENS,
    records: { ...tournamentRecords(), ...savedSeasons() },
  },
];
