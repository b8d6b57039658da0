import { expect, test } from 'vitest';
import { notificationText } from '../../../src/i18n/en/notifications.ts';
import { headline } from '../../../src/i18n/notification-words.ts';
import { briefOf } from '../../../src/server/courts/brief.ts';
import { started } from '../support/tournaments.ts';

test('a court card is told its table’s name, if that has one', () => {
  const view = started('rotating', 8, { progressive: true, placeNames: ['Clubs'] });
  const placeOf = (court) => briefOf({ view, card: { court }, sender: { fixtures: [] } }).place;
  expect([1, 2].map(placeOf)).toEqual(['Clubs', undefined]);
});

test('a call says the table’s name, or else the court’s number', () => {
  const call = { kind: 'called', tournament: 't1', court: 2, against: [] };
  expect(headline(notificationText, call)).toBe('Your match is called to court 2');
  expect(headline(notificationText, { ...call, place: 'Hearts' })).toBe(
    'Your match is called: Hearts',
  );
});
