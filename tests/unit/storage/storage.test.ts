import { describe, expect, test } from 'vitest';
import {
  appendToMatch,
  createMatch,
  mergeAll,
  mergeRecord,
} from '../../../src/domain/records/changes.ts';
import { FORMAT_VERSION, withFormatVersion } from '../../../src/domain/records/version.ts';
import { commitChanges } from '../../../src/storage/commit.ts';
import { ConflictError } from '../../../src/storage/errors.ts';
import { parseOutcomeCache } from '../../../src/storage/outcome-cache.ts';
import { readSetAside } from '../../../src/storage/read.ts';
import { repair } from '../../../src/storage/repair.ts';
import { openStorage } from '../../../src/storage/storage.ts';
import { Device, rulesFor } from '../support/device.ts';
import { A_WINS, decide, play, START } from '../support/molkky.ts';
import { player, renamed } from '../support/players.ts';

const PLAYERS = [player('a', 'Anna'), player('b', 'Ben')];
const throwOn = (view, word) => appendToMatch(view.match, decide(view, word).value, START);
const many = (count) =>
  Array.from({ length: count }, (_, n) => createMatch(play(A_WINS, { id: `n${n}` }).match));

async function playing(line = '5') {
  const device = new Device();
  await device.add(PLAYERS, play(line));
  return device;
}

describe('a commit', () => {
  test('is plain data', async () => {
    const [device, other] = [new Device(), new Device()];
    const changes = [
      ...mergeAll({ player: PLAYERS }),
      createMatch(play('5').match),
      throwOn(play('5'), '7'),
    ];
    await device.commit(changes);
    await other.commit(JSON.parse(JSON.stringify(changes)));
    expect((await other.club()).matches).toMatchObject([{ scores: [5, 7] }]);
    expect(await other.records()).toEqual(await device.records());
  });

  test('on one database leaves another alone', async () => {
    await playing();
    expect(await new Device().dump()).toEqual({});
  });

  test.each([
    ['extends a log that has changed', throwOn(play('6'), '7')],
    ['makes a match that is there', createMatch(play('5').match)],
    ['deletes a match that is not', appendToMatch('m9', [{ type: 'deleted' }], START)],
  ])('that %s writes none of its list', async (_what, change) => {
    const device = await playing();
    const before = await device.dump();
    const changes = [mergeRecord('player', renamed(PLAYERS[0], 'Annie')), ...many(300), change];
    await expect(device.commit(changes)).rejects.toThrow(ConflictError);
    expect(await device.dump()).toEqual(before);
  });

  test('that is cancelled part-way writes nothing', async () => {
    const device = await playing();
    const before = await device.dump();
    const cancel = (share) => {
      if (share > 0.5) throw new Error('Cancelled');
    };
    await expect(device.commit(many(600), cancel)).rejects.toThrow('Cancelled');
    expect(await device.dump()).toEqual(before);
  });

  test('from each of two tabs on one position takes exactly one throw', async () => {
    const device = await playing();
    const tabs = [device.storage, openStorage(device.name, rulesFor)];
    const results = await Promise.allSettled(
      tabs.map((tab, n) => commitChanges(tab, [throwOn(play('5'), `${n + 1}`)])),
    );
    const taken = results.findIndex(({ status }) => status === 'fulfilled');
    expect(results[1 - taken].reason).toBeInstanceOf(ConflictError);
    expect((await device.club()).matches).toMatchObject([{ scores: [5, taken + 1] }]);
  });

  test('sets a damaged record aside before it writes over it', async () => {
    const device = await playing();
    await device.seed({ 'player:a': { format: FORMAT_VERSION, id: 'a', events: 'lost' } });
    const { damaged } = await device.commit(mergeAll({ player: PLAYERS }));
    expect(damaged).toEqual(['player:a']);
    expect(await readSetAside(device.storage)).toMatchObject([
      { key: 'player:a', value: { events: 'lost' } },
    ]);
    expect((await device.records()).player).toEqual(PLAYERS);
  });

  test.each(['index', 'match:m1'])('leaves the database alone when %s is newer', async (key) => {
    const device = await playing();
    await device.seed({ [key]: { format: FORMAT_VERSION + 1 } });
    const before = await device.dump();
    await expect(device.commit([throwOn(play('5'), '7')])).rejects.toMatchObject({ why: 'newer' });
    expect(await device.dump()).toEqual(before);
  });

  test('of many matches fills the cache of outcomes, and of one only marks it', async () => {
    const device = new Device();
    await device.commit(many(25));
    await device.commit([appendToMatch('n3', [{ type: 'deleted' }], START)]);
    const stored = await device.dump();
    expect(parseOutcomeCache(stored.outcomes)).toHaveLength(25);
    expect(Object.keys(stored).filter((key) => key.startsWith('stale:'))).toEqual(['stale:n3']);
  });
});

describe('erasing a session', () => {
  const erase = { type: 'sessionEnded', erase: true };
  const ids = async (device) => (await device.records()).match.map(({ id }) => id);

  test('takes its games, and none of the next session', async () => {
    const device = await playing(A_WINS);
    await device.commit([erase]);
    await device.add([], play(A_WINS, { id: 'm2' }));
    const index = await device.commit([{ type: 'idleSessionEnded', at: START + 1e6 }]);
    expect([await ids(device), index.keepRecords]).toEqual([['m2'], null]);
  });

  test('spares a game that was opened again, and a tournament’s', async () => {
    const device = await playing(A_WINS);
    await device.add([], play(A_WINS, { id: 'm2', fixture: { tournament: 't', id: 'final' } }));
    await device.commit([
      throwOn(play(A_WINS), 'U'),
      { type: 'played', match: 'm1', at: START },
      erase,
    ]);
    expect(await ids(device)).toEqual(['m1', 'm2']);
  });

  test('spares an old game on which Undo and Redo were pressed', async () => {
    const device = await playing(A_WINS);
    await device.commit([{ type: 'sessionEnded', erase: false }]);
    await device.add([], play(A_WINS, { id: 'm2' }));
    for (const word of ['U', 'R']) {
      const [match] = (await device.records()).match;
      const change = appendToMatch(
        match,
        decide(play(word === 'U' ? A_WINS : `${A_WINS} U`), word).value,
        START,
      );
      await device.commit([change, { type: 'played', match: 'm1', at: START }]);
    }
    await device.commit([erase]);
    expect([await ids(device), await device.sessions()]).toMatchObject([
      ['m1'],
      [{ matches: ['m1'] }],
    ]);
  });
});

test('a damaged index is set aside, and made again from the matches', async () => {
  const device = await playing();
  await device.seed({
    index: 'lost',
    'match:m2': withFormatVersion(play(A_WINS, { id: 'm2' }).match),
  });
  await expect(device.index()).rejects.toMatchObject({ why: 'damaged' });
  await repair(device.storage, START + 600, () => undefined);
  expect(await device.index()).toMatchObject({
    unfinished: ['m1'],
    recent: ['m2'],
    damaged: ['index'],
    session: { matches: ['m2'] },
  });
});
