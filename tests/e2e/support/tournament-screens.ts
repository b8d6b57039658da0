import { playerIdFor } from '../../support/format-1-ids.ts';
import { table } from './club.ts';
import { savedTournament as at, HEATS } from './fixtures.ts';
import { alert, button, dialog, heading, items, link } from './play.ts';
import { cardImage } from './sharing.ts';
import { champion, fixtures, moreOptions, typeScores, voidWarning } from './tournaments.ts';

const inDialog = (name) => (page) => button(page.getByRole('dialog'), name).press('Enter');
const typing = (scores) => (page) => typeScores(page.getByRole('dialog'), scores);
const openFold = (page) => page.locator('summary').last().press('Enter');

/** Rows as in `screens.ts`. */
export const TOURNAMENT_SCREENS = [
  ['list', 'tournaments', (page) => items(page, 'Tournaments').first()],
  ['new', 'tournaments/new', (page) => alert(page, 'a name'), moreOptions, openFold, 'Create'],
  ['pick players', null, (page) => page.getByRole('searchbox'), 'Pick from the club'],
  ['rules', null, (page) => dialog(page, 'Rules'), 'Close', /^Rules /],
  ['play', at('Spring Open'), fixtures],
  ['match', null, (page) => dialog(page, 'Semi-final'), 'More'],
  ['move', null, (page) => dialog(page, 'Move this match'), 'Move'],
  [
    'link',
    null,
    (page) => alert(page, 'Paste a link'),
    'Close',
    'More',
    'From a link',
    'Use as the result',
  ],
  ['menu', null, (page) => link(page, 'Big screen'), 'Close', 'Tournament menu'],
  ['settings', null, (page) => dialog(page, 'Tournament settings'), inDialog('Settings')],
  ['share', null, cardImage, 'Close', 'Tournament menu', 'Share'],
  ['groups', at('Spring Open', 'table'), (page) => table(page, 'Cross table of Group B')],
  ['entrant', at('Spring Open', 'entrants'), (page) => dialog(page, 'Owls'), /^1 Owls/],
  ['withdrawal', null, (page) => page.getByRole('radio', { name: /^Annul/ }), /^Withdraw/],
  ['big screen', at('Spring Open', 'display'), (page) => button(page, 'Stay on this page')],
  ['brackets', at('Club Cup', 'bracket'), (page) => heading(page, 'Losers’ bracket')],
  ['rounds', at('Club Cup', 'rounds'), (page) => page.getByText(/^They do not count/), openFold],
  ['a draw', null, (page) => page.getByRole('radio').first(), /Otso.*Sanna/, typing([40, 40])],
  ['void warning', null, voidWarning, typing([40, 50])],
  ['champion', at('Thursday Swiss'), champion],
  ['Swiss table', at('Thursday Swiss', 'table'), (page) => table(page, 'Cross table')],
  ['ties', 'tournaments/t1/table', (page) => button(page, /^Draw a lot/), 'Settle the tie'],
  ['latecomer', 'tournaments/t1/entrants', (page) => dialog(page, 'gus'), /^7 gus/],
  ['final heat', HEATS, fixtures],
  ['table of heats', `${HEATS}/table`, (page) => table(page, 'Cross table')],
  ['analytics', at('Euchre night', 'analytics'), (page) => table(page, 'Partnerships')],
  ['seeds', at('Summer League', 'entrants'), (page) => button(page, 'Random draw')],
  ['check-in', at('Summer League', 'check-in'), (page) => heading(page, 'Check-in')],
  [
    'history',
    `club/players/${playerIdFor('Maya')}?game=molkky`,
    (page) => items(page, 'Tournaments').first(),
  ],
  ['club night', 'club/night?game=euchre', (page) => button(page, 'Draw round 1'), 'Everybody'],
  ['a night’s round', null, (page) => fixtures(page).first(), 'Draw round 1'],
  ['who is here', null, (page) => dialog(page, 'Who is here?'), /^Who is here/],
];
