import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { logsOf } from '../../../../src/domain/core/match.ts';
import { parseBackup } from '../../../../src/domain/formats/backup.ts';
import { isLawful } from '../../../../src/domain/records/sync/lawful.ts';
import { rulesFor } from '../../support/device.ts';
import { A_WINS, logged, play } from '../../support/molkky.ts';

test.each([
  ['a win that is undone and played again', `${A_WINS} U R U 1`],
  ['an edit that strikes out later throws', '1 1 0 1 0 1 5 1 5 #7=0'],
  ['a throw that is inserted, and one that is removed', '5 6 7 8 #2+3> #1=x'],
  ['somebody who joins, and somebody who sits out', '5 6 join=0 7 out:A 1 in:A 2'],
  ['a game that is abandoned, and taken up again', '5 quit U 6'],
])('%s is lawful', (_, line) => {
  expect(isLawful(play(line).match.events, 0, rulesFor)).toBe(true);
});

test('only what is new is checked', () => {
  const { events } = logged(play(A_WINS), [play('5').match.events.at(-1)]).match;
  expect(isLawful(events, events.length - 1, rulesFor)).toBe(false);
  expect(isLawful(events, events.length, rulesFor)).toBe(true);
});

const BACKUPS = [
  'backup',
  'club',
  'house-rules',
  'imports',
  'other-games',
  'second-thoughts',
  'tournaments',
]
  .map((name) => `format-1/${name}`)
  .concat('format-2/backup');

test.each(BACKUPS)('every match in %s can be brought into a club', (file) => {
  const text = readFileSync(`tests/fixtures/${file}.json`, 'utf8');
  const { match } = parseBackup(text, rulesFor).value.records;
  expect(match.length).toBeGreaterThan(0);
  const isSound = (one) => logsOf(one).every((log) => isLawful(log, 0, rulesFor));
  expect(match.filter((one) => !isSound(one))).toEqual([]);
});
