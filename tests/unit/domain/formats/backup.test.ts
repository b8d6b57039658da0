import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeBackup, parseBackup } from '../../../../src/domain/formats/backup.ts';
import { someRecords } from '../../../../src/domain/records/kinds.ts';
import { FORMAT_VERSION, withFormatVersion } from '../../../../src/domain/records/version.ts';
import { anyGame, mutationOf, withUncoercibles, withValueAt } from '../../support/arbitraries.ts';
import { A_WINS, play, rulesFor, START } from '../../support/molkky.ts';
import { player } from '../../support/players.ts';

const backup = {
  records: someRecords({
    player: [player('a', 'Aino'), player('b', 'Ben')],
    match: [play(A_WINS).match, play('5 U', { id: 'm2' }).match],
  }),
  savedRules: [],
  sessions: [{ id: 's1', startedAt: 1, lastPlayedAt: 2, matches: ['m1'], isOpen: true }],
  unread: [{ key: 'match:m3', value: { events: 'lost' } }],
};
const text = makeBackup(backup, START);
const parse = (file) => parseBackup(file, rulesFor);
const changed = (path, value) =>
  JSON.stringify(withValueAt(JSON.parse(text), path.split('.'), value));
const withUnread = (value) =>
  parse(makeBackup({ ...backup, unread: [{ key: 'match:k', value }] }, START));

test('any games and names are read back', () => {
  const name = fc.string({ unit: 'binary', minLength: 1 });
  fc.assert(
    fc.property(anyGame, name, ({ match }, typed) => {
      const value = {
        ...backup,
        records: someRecords({ player: [player('a', typed)], match: [match] }),
      };
      expect(parse(makeBackup(value, START))).toEqual({ ok: true, value: { ...value, bad: [] } });
    }),
  );
});

test('a file that an editor gave a byte-order mark and indents still opens', () => {
  const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, 2)}\r\n`;
  expect(parse(edited)).toEqual({ ok: true, value: { ...backup, bad: [] } });
});

test.each([
  ['blank', ' \n', 'empty'],
  ['a spreadsheet', 'Name,Score', 'notABackup'],
  ['other JSON', '{"players":[]}', 'notABackup'],
  ['null', 'null', 'notABackup'],
  ['half a file', text.slice(0, 300), 'cutOff'],
  ['without its matches', changed('matches', undefined), 'cutOff'],
  ['without a number for its format', changed('format', { toString: 1 }), 'cutOff'],
  ['from a later release', changed('format', FORMAT_VERSION + 1), 'newer'],
])('a file that is %s is refused', (_what, file, code) => {
  expect(parse(file)).toEqual({ ok: false, code });
});

test.each([
  ['players.0.events', [], 'player:a', 'damaged'],
  ['players.0.id', 7, 'player:#1', 'damaged'],
  ['matches.1.events.1.entry.points', 99, 'match:m2', 'damaged'],
  ['matches.0.events.0.setup.game', 'kyykka', 'match:m1', 'newer'],
])('a bad %s is named, and the rest of the file is read', (path, value, key, why) => {
  const { records, bad } = parse(changed(path, value)).value;
  expect(bad).toMatchObject([{ key, why }]);
  expect(records.player.length + records.match.length).toBe(3);
});

test('a damaged session is passed over', () => {
  expect(parse(changed('sessions.0.startedAt', 'noon')).value).toMatchObject({
    sessions: [],
    bad: [],
  });
});

test('a record that the writer could not read is restored if this release can', () => {
  const { match } = play('7', { id: 'm9' });
  expect(withUnread(withFormatVersion(match)).value).toMatchObject({
    records: { match: [...backup.records.match, match] },
    unread: [],
  });
});

test('a damaged value that JSON cannot hold does not stop a backup', () => {
  const loop = {};
  loop.self = loop;
  const unprintable = { toString: 1, count: 1n };
  const deep = JSON.parse(`${'['.repeat(1e5)}${']'.repeat(1e5)}`);
  for (const value of [loop, 1n, undefined, unprintable, deep]) {
    expect(withUnread(value).value).toMatchObject({
      records: backup.records,
      unread: [{ key: 'match:k' }],
    });
  }
});

test('a file cut off anywhere is refused', () => {
  for (let length = 0; length < text.trimEnd().length; length += 1) {
    expect(parse(text.slice(0, length)).ok).toBe(false);
  }
});

test('an object that cannot be coerced is noticed wherever a record or the envelope has it', () => {
  // A damaged session is no fault: its games are filed again by when they were played.
  const {
    savedAt: _ignored,
    sessions: _refiled,
    ...file
  } = JSON.parse(makeBackup({ ...backup, sessions: [], unread: [] }, START));
  const accepted = withUncoercibles(file).filter(
    (data) => parse(JSON.stringify(data)).value?.bad.length === 0,
  );
  expect(accepted).toEqual([]);
});

test('a changed file never throws', () => {
  fc.assert(
    fc.property(mutationOf(JSON.parse(text)), (data) => {
      expect(() => parse(JSON.stringify(data))).not.toThrow();
    }),
    { numRuns: 1_000 },
  );
});
