import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mergeSettings, NO_SETTINGS, settingsOf } from '../../../../src/domain/club/settings.ts';
import { appendEvents } from '../../../../src/domain/core/record.ts';
import { parseBackup } from '../../../../src/domain/formats/backup.ts';
import { mergeRecord } from '../../../../src/domain/records/changes.ts';
import {
  changedSettings,
  checkDraft,
  draftOf,
  firstDraft,
} from '../../../../src/domain/seasons/draft.ts';
import { leagueRounds } from '../../../../src/domain/tournaments/match-days.ts';
import { clubFrom, Device, rulesFor } from '../../support/device.ts';
import { seasonOf, seasonSettings } from '../../support/seasons.ts';

const checked = (changes) => checkDraft({ ...draftOf(seasonSettings()), ...changes });

test.each([
  [{ from: '' }, 'badDate'],
  [{ to: '2026-02-30' }, 'badDate'],
  [{ from: '2027-01-01' }, 'backwards'],
  [{ name: 'x'.repeat(500) }, 'badName'],
  [{ places: '' }, 'badPlaces'],
  [{ places: '10, six' }, 'badPlaces'],
  [{ places: '7.5' }, 'badPlaces'],
  [{ places: '1001' }, 'badPlaces'],
  [{ places: '5 10' }, 'rising'],
  [{ takingPart: 3 }, 'rising'],
  [{ best: 0 }, 'badBest'],
  [{ source: 'matches', win: Number.NaN }, 'badPoints'],
  [{ source: 'matches', draw: 3 }, 'rising'],
])('the form refuses %o', (changes, code) => {
  expect(checked(changes)).toMatchObject({ ok: false, code });
});

test.each([
  [{ name: ' ' }, { name: '2025–26' }],
  [{ places: '１０、6; 4' }, { places: [10, 6, 4] }],
  [{ win: Number.NaN }, { win: 2 }],
])('the form reads %o', (changes, settings) => {
  expect(checked(changes).value).toMatchObject(settings);
});

test.each([
  [undefined, '2026-01-01 2026-12-31'],
  ['2026-01-01 2026-12-31', '2027-01-01 2027-12-31'],
  ['2022-05-01 2022-09-30', '2026-05-01 2026-09-30'],
  ['2026-10-01 2027-02-28', '2027-10-01 2028-02-29'],
])('after %s a new season is %s', (last, next) => {
  const [from, to] = last?.split(' ') ?? [];
  const seasons = last ? [seasonOf({ from, to, best: 5 })] : [];
  const draft = firstDraft(seasons, { game: 'molkky', zone: 'UTC', today: '2026-06-14' });
  expect([`${draft.from} ${draft.to}`, draft.best]).toEqual([next, last ? 5 : null]);
});

const added = { type: 'seasonAdded', season: 's1', settings: seasonSettings() };
const SHARED = appendEvents(NO_SETTINGS, [added], 1);
const amended = (changes) => ({
  type: 'seasonAmended',
  season: 's1',
  settings: changedSettings(seasonSettings(), seasonSettings(changes)),
});

test('changes from two phones both stand, and never turn the dates round', () => {
  const one = appendEvents(SHARED, [amended({ name: 'Cup', from: '2026-06-01' })], 2);
  const other = appendEvents(SHARED, [amended({ best: 3, to: '2025-03-01' })], 3);
  const { seasons } = settingsOf(mergeSettings(one, other));
  expect(seasons).toEqual(settingsOf(mergeSettings(other, one)).seasons);
  expect(seasons).toMatchObject([{ name: 'Cup', best: 3 }]);
  expect(seasons[0].from < seasons[0].to).toBe(true);
});

test('a backup carries a season to another phone, with all that was done to it', async () => {
  const later = [
    amended({ best: 3 }),
    { type: 'seasonEventSet', season: 's1', tournament: 't1', counts: false },
    { type: 'seasonDeleted', season: 's1' },
    { type: 'seasonRestored', season: 's1' },
  ];
  const [old, fresh] = [new Device(), new Device()];
  await old.commit([mergeRecord('club', appendEvents(SHARED, later, 2))]);
  await fresh.receive(await old.backup());
  expect((await fresh.club()).settings.seasons).toEqual([seasonOf({ best: 3, leftOut: ['t1'] })]);
});

test('the saved seasons and league of format 2 open whole', () => {
  const text = readFileSync('tests/fixtures/format-2/seasons.json', 'utf8');
  const { settings, tournaments } = clubFrom(parseBackup(text, rulesFor).value.records);
  expect(settings.seasons).toMatchObject([
    { name: 'Spring', best: 5, leftOut: { length: 2 } },
    { name: '2026', source: 'matches', deleted: false },
  ]);
  const days = leagueRounds(tournaments.get('t1')).map(({ date, time }) => `${date} ${time}`);
  expect(days).toEqual(['2026-06-14 18:00', '2026-06-23 19:00', '2026-06-28 18:00']);
});
