import { playerIdFor } from '../../support/format-1-ids.ts';
import { table } from './club.ts';
import { alert, button, dialog, items } from './play.ts';
import { fillIn } from './tournaments.ts';

/** Rows as in `screens.ts`. */
export const SEASON_SCREENS = [
  ['seasons', 'club/seasons', (page) => items(page, 'Past champions').first()],
  [
    'new season',
    null,
    (page) => alert(page, 'whole numbers'),
    'New season',
    (page) => page.getByRole('radio', { name: /^Places/ }).check(),
    (page) => page.getByText('Points and time zone').press('Enter'),
    (page) => fillIn(page, { 'Points for each place, from the first': 'ten' }),
    'Create',
  ],
  ['season of events', 'club/seasons/spring', (page) => table(page, 'Season table')],
  ['season of matches', 'club/seasons/year', (page) => table(page, 'Season table')],
  [
    'a champion’s profile',
    `club/players/${playerIdFor('Maya')}?game=molkky`,
    (page) => items(page, 'Seasons').first(),
  ],
  ['league', 'tournaments/t1/rounds', (page) => button(page, 'Add to a calendar')],
  ['calendar', null, (page) => dialog(page, 'Add to a calendar'), 'Add to a calendar'],
];
