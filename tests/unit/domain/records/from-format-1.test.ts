// `figures.json` holds what the last release of format 1 showed for each of its fixtures.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rateGame } from '../../../../src/domain/club/ladder.ts';
import { parseBackup } from '../../../../src/domain/formats/backup.ts';
import { appendToMatch } from '../../../../src/domain/records/changes.ts';
import { KIND_NAMES, RECORD_KINDS } from '../../../../src/domain/records/kinds.ts';
import { repair } from '../../../../src/storage/repair.ts';
import { clubFrom, Device, rulesFor } from '../../support/device.ts';
import { figuresOf } from '../../support/figures.ts';
import { A_WINS, B_WINS, play, START } from '../../support/molkky.ts';

const fixture = (file) => JSON.parse(readFileSync(`tests/fixtures/format-1/${file}`, 'utf8'));
const { index } = fixture('database.json');
const EMPTY = { ...index, unfinished: [], recent: [], session: null };

const read = (backup) => parseBackup(JSON.stringify(backup), rulesFor).value;
const migrate = (device, onProgress = () => undefined) => repair(device.storage, START, onProgress);

/** A phone whose format 1 database holds what this backup does. */
async function oldPhone(backup, more = {}) {
  const records = KIND_NAMES.flatMap((kind) =>
    [backup[RECORD_KINDS[kind].field] ?? []]
      .flat()
      .map((log) => [`${kind}:${log.id}`, { format: 1, ...log }]),
  );
  const device = new Device();
  await device.seed({ index: EMPTY, ...Object.fromEntries(records), ...more });
  return device;
}

async function migrated(backup, more) {
  const device = await oldPhone(backup, more);
  await migrate(device);
  return device;
}

describe.each(Object.entries(fixture('figures.json')))('%s', (file, figures) => {
  const backup = fixture(file);

  test('has the same ratings, standings and results as a backup', () => {
    const { records, bad } = read(backup);
    expect(bad).toEqual([]);
    expect(figuresOf(clubFrom(records), rateGame)).toEqual(figures);
  });

  test('has them as a database, to which its own backup then adds nothing', async () => {
    const device = await migrated(backup);
    expect(figuresOf(await device.club(), rateGame)).toEqual(figures);
    const plan = await device.plan({ source: 'backup', ...read(backup) });
    expect(plan).toMatchObject({ changes: [], unknownPlayers: [] });
  });
});

describe('the database', () => {
  const backup = fixture('tournaments.json');

  test('takes no write until it is migrated', async () => {
    const device = await oldPhone(backup);
    const before = await device.dump();
    await expect(device.add([], play('5'))).rejects.toMatchObject({ why: 'older' });
    expect(await device.dump()).toEqual(before);
  });

  test('is as it was if the migration stops at any point, and is migrated the next time', async () => {
    const device = await oldPhone(backup);
    const before = await device.dump();
    const shares = [];
    await migrate(await oldPhone(backup), (share) => shares.push(share));
    expect(shares).toEqual(shares.toSorted());
    expect(shares.at(-1)).toBe(1);
    for (const stopAt of shares) {
      const stopping = migrate(device, (share) => {
        if (share === stopAt) throw new Error('Stopped');
      });
      await expect(stopping).rejects.toThrow('Stopped');
      expect(await device.dump()).toEqual(before);
    }
    await migrate(device);
    expect(await device.dump()).toEqual(await (await migrated(backup)).dump());
  });

  test('is migrated once when two tabs both set about it', async () => {
    const device = await oldPhone(backup);
    await Promise.all([migrate(device), migrate(device)]);
    expect(await device.records()).toEqual(await (await migrated(backup)).records());
  });

  test('keeps nothing in format 1, and sets a damaged record aside as it was', async () => {
    const damaged = { format: 1, id: 'bad', events: [{ type: 'started' }] };
    const device = await migrated(backup, { 'match:bad': damaged });
    const stored = Object.values(await device.dump());
    expect(stored.filter(({ format }) => format === 1)).toEqual([]);
    expect(stored).toContainEqual({ key: 'match:bad', value: damaged });
    expect((await device.index()).damaged).toEqual(['match:bad']);
  });

  test('no longer erases by the answer that was given for one session', async () => {
    const device = await migrated(backup, { index: { ...EMPTY, keepRecords: false } });
    expect((await device.index()).keepRecords).toBe(null);
  });
});

const person = (id, name, ...more) => ({ id, events: [{ type: 'created', at: 1, name }, ...more] });
const oldBackup = (players, matches) => ({ app: 'fifty', format: 1, players, matches });

function game(id, line, { ends = [], sides = 'a b' } = {}) {
  const { events } = play(line, { sides: sides.split(' ').map((one) => [one]) }).match;
  return { id, events: [...events, ...ends.map((event) => ({ at: START + 900, ...event }))] };
}

describe('a game and its copy', () => {
  const PLAYERS = [person('a', 'Aino'), person('b', 'Ben')];
  const [deleted, chosen] = [{ type: 'deleted' }, { type: 'chosen', copy: 'g~1' }];
  const [AINO, BEN] = ['rated Aino v Ben 1,2 50,4', 'rated Aino v Ben 2,1 0,2'];

  test.each([
    ['not chosen between', [A_WINS], [B_WINS], [AINO], ['g']],
    ['not chosen between, the shorter counting', [B_WINS], [A_WINS], [BEN], ['g']],
    ['the copy thrown away', [B_WINS], [A_WINS, deleted], [BEN], []],
    ['the copy used', [A_WINS, deleted], [B_WINS, chosen], [BEN], []],
    ['both kept', [A_WINS], [B_WINS, chosen], [AINO, BEN], []],
    ['the finished one displaced by an abandoned one', ['12 quit'], [A_WINS], [AINO], []],
  ])('%s', async (_case, original, copy, results, contested) => {
    const matches = Object.entries({ g: original, 'g~1': copy }).map(([id, [line, ...ends]]) =>
      game(id, line, { ends }),
    );
    const device = await migrated(oldBackup(PLAYERS, matches));
    expect(figuresOf(await device.club(), rateGame).results.sort()).toEqual(results);
    expect((await device.index()).contested).toEqual(contested);
    const kept = (await device.records()).match.flatMap(({ versions = [] }) => [0, ...versions]);
    expect(kept.length).toBeGreaterThanOrEqual(2);
  });
});

test('an undone import takes no match from a phone that imported the same file', async () => {
  const backup = fixture('imports.json');
  const [undone] = backup.imports;
  const [id] = undone.events[0].matches;
  const asImported = (log) => (log.id === id ? { id, events: log.events.slice(0, -1) } : log);
  const other = await migrated({
    ...backup,
    matches: backup.matches.map(asImported),
    imports: [{ id: 'elsewhere', events: undone.events.slice(0, 1) }],
  });
  await other.receive(await (await migrated(backup)).backup());
  const { standing } = (await other.club()).matches.find((match) => match.id === id);
  expect(standing).not.toBe('deleted');
});

describe('two players of one name', () => {
  const PLAYERS = [
    person('a', 'Anna'),
    person('b', 'Ben'),
    person('c', 'Cai', { type: 'renamed', at: 2, name: 'anna' }),
  ];
  const people = async (device) =>
    (await device.club()).members.map(({ records }) => records.length);

  test('stay one person, by a logged merge', async () => {
    const device = await migrated(oldBackup(PLAYERS, [game('g', A_WINS)]));
    expect(await people(device)).toEqual([2, 1]);
    const { player } = await device.records();
    expect(player.at(-1).events.at(-1)).toMatchObject({ type: 'merged', into: 'a' });
  });

  test('stay two if they have met, also once that game is deleted', async () => {
    const device = await migrated(oldBackup(PLAYERS, [game('g', A_WINS, { sides: 'a c' })]));
    await device.commit([appendToMatch('g', [{ type: 'deleted' }], START)]);
    expect(await people(device)).toEqual([1, 1, 1]);
  });
});
