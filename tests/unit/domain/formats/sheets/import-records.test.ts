import fc from 'fast-check';
import { expect, test } from 'vitest';
import { appendEvents } from '../../../../../src/domain/core/record.ts';
import { parseBackup } from '../../../../../src/domain/formats/backup.ts';
import { mergeNamedOptions } from '../../../../../src/domain/formats/saved-rules.ts';
import { mergeImport } from '../../../../../src/domain/records/import-log.ts';
import { parseImport } from '../../../../../src/domain/records/schemas/import.ts';
import { backupOf } from '../../../../support/backups.ts';
import { lines, rulesFor, TestClub } from '../../../support/sheets.ts';

const club = new TestClub();
club.import(lines('Name,Starting rating', 'Aino,1100'));
const [log] = club.imports;
const [imported] = log.events;
const undone = appendEvents(log, [{ type: 'undone', deletions: [] }], 1);

test.each([
  ['damaged', []],
  ['damaged', [undone.events[1]]],
  ['damaged', [imported, imported]],
  ['damaged', [{ ...imported, matches: ['not an id'] }]],
  ['newer', [{ ...imported, colour: 'red' }]],
  ['newer', [imported, { ...undone.events[1], type: 'redone' }]],
])('an import record is %s (%#)', (code, events) => {
  expect(parseImport({ format: 2, id: 'a', events })).toEqual({ ok: false, code });
});

test('an undo survives a merge in either order', () => {
  expect([mergeImport(log, undone), mergeImport(undone, log)]).toEqual([undone, undone]);
});

test('a backup carries imports and saved rules, and sets a bad one aside', () => {
  const savedRules = [{ game: 'molkky', name: 'Garden', options: null, at: 5 }];
  const read = (imports, saved) =>
    parseBackup(backupOf({ import: imports }, 0, { savedRules: saved }), rulesFor).value;
  expect(read([undone], savedRules)).toMatchObject({ records: { import: [undone] }, savedRules });
  expect(read([log, {}], [{ ...savedRules[0], game: 'darts' }]).bad).toMatchObject([
    { key: 'import:#2', why: 'damaged' },
    { key: 'rules:#1', why: 'newer' },
  ]);
});

test('saved rules merge to the same in any order and grouping', () => {
  const saved = fc.array(
    fc.record({
      name: fc.constantFrom('a', 'A', 'b'),
      options: fc.option(fc.nat(2)),
      at: fc.nat(2),
    }),
  );
  fc.assert(
    fc.property(saved, saved, (ours, theirs) => {
      const merged = mergeNamedOptions([...mergeNamedOptions(ours), ...theirs]);
      expect(mergeNamedOptions([...mergeNamedOptions(theirs), ...ours])).toEqual(merged);
      expect(mergeNamedOptions([...merged, ...ours])).toEqual(merged);
    }),
  );
});
