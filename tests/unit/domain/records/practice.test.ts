import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { attemptsToBackUp, DAY } from '../../../../src/domain/club/reminders.ts';
import { isAttemptDeleted, playerOfAttempt } from '../../../../src/domain/core/attempt.ts';
import { personOf } from '../../../../src/domain/core/player.ts';
import { appendEvents } from '../../../../src/domain/core/record.ts';
import { parseBackup } from '../../../../src/domain/formats/backup.ts';
import { mergeAll, mergeRecord } from '../../../../src/domain/records/changes.ts';
import { byId } from '../../../../src/domain/records/kinds.ts';
import { parseAttempt } from '../../../../src/domain/records/schemas/attempt.ts';
import { foldAttempt } from '../../../../src/games/molkky/rules/practice/run.ts';
import { ConflictError } from '../../../../src/storage/errors.ts';
import { Device, rulesFor } from '../../support/device.ts';
import { A_WINS, play } from '../../support/molkky.ts';
import { player } from '../../support/players.ts';
import { attempt, FIFTY, NOON, throwOn } from '../../support/practice.ts';

async function phone(records) {
  const device = new Device();
  await device.commit(mergeAll(records));
  return device;
}

test('the saved example of format 2 opens whole', () => {
  const text = readFileSync('tests/fixtures/format-2/practice.json', 'utf8');
  const { records, bad } = parseBackup(text, rulesFor).value;
  const summary = (one) => {
    const { score, throws, ending } = foldAttempt(one);
    const standing = isAttemptDeleted(one) ? 'deleted' : ending;
    return `${one.id} ${playerOfAttempt(one)} ${score} in ${throws.length} ${standing}`;
  };
  expect(bad).toEqual([]);
  expect(records.practice.map(summary)).toEqual([
    'fell aino 50 in 9 done',
    'best aino 50 in 6 done',
    'wrong aino 50 in 5 deleted',
    'near aino 7 in 10 done',
    'far aino 3 in 10 done',
    'drawn aino 50 in 2 done',
    'chosen aino 50 in 1 done',
    'ghost aino 47 in 6 lost',
    'unnamed null 4 in 1 null',
    'order aino 2 in 3 null',
  ]);
});

const [created, first, second] = attempt('p', FIFTY, '3 4').events;

test.each([
  ['no events', [], 'damaged'],
  ['no opening', [first], 'damaged'],
  ['two openings', [created, created], 'damaged'],
  ['a throw after one that is missing', [created, second], 'damaged'],
  ['13 points', [created, { ...first, entry: { points: 13 } }], 'damaged'],
  ['a start on 50', [{ ...created, drill: { type: 'finishing', from: 50 } }], 'damaged'],
  ['an unknown drill', [{ ...created, drill: { type: 'blindfold' } }], 'newer'],
  ['a game that has no practice yet', [{ ...created, game: 'euchre' }], 'newer'],
  ['an unknown event', [created, { ...first, type: 'noted' }], 'newer'],
])('an attempt with %s is not read', (_name, events, why) => {
  expect(parseAttempt({ format: 2, id: 'p', events }, rulesFor).code).toBe(why);
});

test('two phones merge their practice, and restoring again changes nothing', async () => {
  const shared = attempt('both', FIFTY, '5', { player: 'a1' });
  const own = await phone({
    player: [player('a1', 'Aino')],
    practice: [appendEvents(shared, [{ type: 'deleted' }], NOON), attempt('mine', FIFTY, '1')],
  });
  const other = await phone({
    player: [player('a2', 'Aino')],
    practice: [throwOn(shared, '6'), attempt('theirs', FIFTY, '2', { player: 'a2' })],
  });
  const backup = await other.backup();
  expect((await own.receive(backup)).report.fresh.practice).toBe(1);
  expect((await own.plan(backup)).changes).toEqual([]);
  await other.receive(await own.backup());

  const records = await own.records();
  const [both, , theirs] = records.practice;
  expect((await other.records()).practice).toEqual(records.practice);
  expect([isAttemptDeleted(both), foldAttempt(both).score]).toEqual([true, 11]);
  expect(personOf(byId(records.player), playerOfAttempt(theirs)).id).toBe('a1');
});

test('a throw that was made on a stale screen is not written', async () => {
  const begun = attempt('p', FIFTY, '1');
  const device = await phone({ practice: [begun] });
  const tap = (line) => [{ ...mergeRecord('practice', throwOn(begun, line)), extends: true }];
  await device.commit(tap('2'));
  await expect(device.commit(tap('3'))).rejects.toThrow(ConflictError);
  expect(foldAttempt((await device.records()).practice[0]).score).toBe(3);
});

test('practice is in no link, and changes neither the index nor the club', async () => {
  const device = new Device();
  await device.add([player('a', 'Aino'), player('b', 'Ben')], play(A_WINS));
  const before = await device.dump();
  await device.commit(mergeAll({ practice: [attempt('p', FIFTY, '12', { player: 'a' })] }));
  expect(await device.dump()).toEqual({ ...before, 'practice:p': expect.anything() });
  expect((await device.link()).records.practice).toEqual([]);
});

test.each([
  ['none is 30 days old', 0, 29, 0],
  ['the first is', 0, 30, 2],
  ['the first is in a backup', NOON, 30, 0],
  ['the second is old too', NOON, 40, 1],
])('attempts to back up when %s', (_when, backedUpAt, day, due) => {
  const attempts = [
    appendEvents(
      attempt('gone', FIFTY, '5', { at: NOON - DAY }),
      [{ type: 'deleted' }],
      NOON - DAY,
    ),
    attempt('first', FIFTY, '5'),
    attempt('second', FIFTY, '5', { at: NOON + 10 * DAY }),
  ];
  expect(attemptsToBackUp(attempts, backedUpAt, NOON + day * DAY)).toBe(due);
});
