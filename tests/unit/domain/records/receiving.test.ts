import { describe, expect, test } from 'vitest';
import { directoryOf } from '../../../../src/domain/club/directory.ts';
import { foldWith } from '../../../../src/domain/core/fold.ts';
import { appendEvents } from '../../../../src/domain/core/record.ts';
import { appendToMatch, mergeAll } from '../../../../src/domain/records/changes.ts';
import { parsePlayer } from '../../../../src/domain/records/schemas/player.ts';
import { Device, rulesFor } from '../../support/device.ts';
import { A_WINS, B_WINS, logged, play, playOn, START } from '../../support/molkky.ts';
import { player, renamed } from '../../support/players.ts';

const different = () => new Map();
const same = (unknownPlayers) =>
  new Map(unknownPlayers.map(({ id, candidates }) => [id, candidates[0].id]));
const game = (id, ids, line = A_WINS) =>
  play(line, { id, sides: ids.split(' ').map((one) => [one]) });

/** As format 1 stored a player, with an id that any phone would make for the name. */
const oldPlayer = (id, name, at) =>
  parsePlayer({ format: 1, id, events: [{ type: 'created', at, name }] }).value;

async function phone(players, ...games) {
  const device = new Device();
  await device.add(players, ...games);
  return device;
}

/** Such as "Anna 2": each person and their games. */
async function people(device) {
  return directoryOf(await device.club())
    .filter(({ member }) => member.status !== 'deleted')
    .map(({ member, games }) => `${member.name} ${games}`)
    .sort();
}

const asked = ({ unknownPlayers }) =>
  unknownPlayers.map(
    ({ name, candidates, preselected }) =>
      `${name}: ${candidates.map((one) => one.name)}${preselected ? '!' : '?'}`,
  );

describe.each([
  ['random ids', (id, name) => player(id, name), ['a1', 'a2']],
  ['ids made from names', (id, name, at) => oldPlayer(id, name, at), ['anna', 'anna']],
])('with %s', (_ids, make, [mine, theirs]) => {
  const own = () => phone([make(mine, 'Anna', 100), player('b', 'Ben')], game('m1', `${mine} b`));
  const other = (change = (anna) => anna) =>
    phone([change(make(theirs, 'Anna', 500)), player('c', 'Cai')], game('m2', `${theirs} c`));

  describe.each(['link', 'backup'])('a %s', (how) => {
    test('asks whether Anna is Anna, once', async () => {
      const [a, b] = await Promise.all([own(), other()]);
      expect(asked(await a.receive(await b[how]()))).toEqual(['Anna: Anna!']);
      expect(await people(a)).toEqual(['Anna 2', 'Ben 1', 'Cai 1']);
      await b.add([], game('m3', `${theirs} c`));
      expect(asked(await a.receive(await b[how]()))).toEqual([]);
      expect(await people(a)).toEqual(['Anna 3', 'Ben 1', 'Cai 2']);
    });

    test('remembers that she is somebody else, also on the way back', async () => {
      const [a, b] = await Promise.all([own(), other()]);
      await a.receive(await b[how](), different);
      await b.add([], game('m3', `${theirs} c`));
      expect(asked(await a.receive(await b[how]()))).toEqual([]);
      const { report } = await b.receive(await a[how]());
      expect(report).toMatchObject({ added: 1, unchanged: 2, contested: [] });
      for (const device of [a, b])
        expect(await people(device)).toEqual(['Anna 1', 'Anna 2', 'Ben 1', 'Cai 2']);
    });

    test('keeps a renamed Anna apart from a new one, unless the user says so', async () => {
      for (const [answer, expected] of [
        [undefined, ['Anna 1', 'Anna K 1', 'Ben 1', 'Cai 1']],
        [same, ['Anna K 2', 'Ben 1', 'Cai 1']],
      ]) {
        const [a, b] = await Promise.all([own(), other()]);
        await a.commit(mergeAll({ player: [renamed(make(mine, 'Anna', 100), 'Anna K')] }));
        expect(asked(await a.receive(await b[how](), answer))).toEqual(['Anna: Anna K?']);
        expect(await people(a)).toEqual(expected);
      }
    });

    test('changes nothing when it is taken in again', async () => {
      const [a, b] = await Promise.all([own(), other()]);
      await a.receive(await b[how]());
      await b.receive(await a[how]());
      await a.receive(await b[how]());
      expect(await a.plan(await b[how]())).toMatchObject({
        changes: [],
        unknownPlayers: [],
        report: { added: 0, unchanged: 2 },
      });
      for (const device of [a, b])
        expect(await people(device)).toEqual(['Anna 2', 'Ben 1', 'Cai 1']);
    });
  });
});

describe('a link', () => {
  const [anna, ben, bob] = [player('a', 'Anna'), player('b', 'Ben'), player('z', 'Bob')];

  test.each([
    ['renamed', { type: 'renamed', name: 'Silly' }],
    ['merged', { type: 'merged', into: 'z' }],
    ['deleted', { type: 'deleted' }],
  ])('leaves Anna as she is when the sender has %s her', async (_what, change) => {
    const own = await phone([anna, ben, bob], game('m1', 'a b'));
    const changed = appendEvents(anna, [change], 300);
    const sender = await phone([changed, ben, bob], game('m2', 'a b'), game('m3', 'z b'));
    const before = (await own.records()).player;
    await own.receive(await sender.link());
    expect((await own.records()).player).toEqual(before);
    expect(await people(own)).toEqual(['Anna 2', 'Ben 3', 'Bob 1']);
  });

  test('does so also when format 1 made it, with the rename in it', async () => {
    const own = await phone([oldPlayer('a', 'Anna', 100), ben]);
    const records = {
      player: [renamed(oldPlayer('a', 'Anna', 100), 'Silly'), ben],
      match: [game('m1', 'a b').match],
      club: [],
      tournament: [],
      import: [],
    };
    await own.receive({ source: 'link', records });
    expect(await people(own)).toEqual(['Anna 1', 'Ben 1']);
  });

  test('holds only the names that are shown, and no text that was taken back', async () => {
    const penalty = (reason) => ({
      type: 'entered',
      entry: { type: 'penalised', side: 0, set: 0, keepScore: true, reason },
    });
    let view = play('5', { names: ['Rude team', null] });
    view = playOn(logged(view, [penalty('Secret')]), 'U');
    view = playOn(logged(view, [penalty('Removed')]), '#2=x');
    view = logged(view, [
      penalty('Too loud'),
      { type: 'amended', setup: { names: ['Foxes', null] } },
    ]);
    const old = appendEvents(player('b', 'Benny'), [{ type: 'merged', into: 'z' }], 300);
    const sender = await phone([renamed(player('a', 'Anna 555-0100'), 'Anna'), old, bob], view);
    const sent = await sender.link();
    expect(
      JSON.stringify(sent)
        .match(/"(name|reason|names)":\[?"[^"]*/g)
        .map((text) => text.split('"').at(-1)),
    ).toEqual(['Anna', 'Bob', 'Foxes', 'Too loud', 'Foxes']);
    expect(await sender.plan(sent)).toMatchObject({ changes: [], report: { unchanged: 1 } });
  });

  test('never joins two who played in one match', async () => {
    const own = await phone([anna, ben], game('m1', 'a b'));
    const sender = await phone(
      [anna, player('x', 'Anna'), player('y', 'Ben')],
      game('m2', 'a x y', '0 0 1 0 0 1 0 0'),
    );
    expect(asked(await own.receive(await sender.link(), same))).toEqual(['Ben: Ben!']);
    expect(await people(own)).toEqual(['Anna 1', 'Anna 2', 'Ben 2']);
  });

  test('preselects nobody among namesakes', async () => {
    const own = await phone([anna, player('x', 'Anna'), ben]);
    const sender = await phone([player('y', 'Anna'), ben], game('m2', 'y b'));
    expect(asked(await own.plan(await sender.link()))).toEqual(['Anna: Anna,Anna?']);
  });

  test('brings a handed-over game back finished, whatever became of the copy left behind', async () => {
    const own = await phone([anna, ben], play('0'));
    const other = new Device();
    await other.receive(await own.link());
    await other.commit([appendToMatch(play('0').match, play(B_WINS).match.events.slice(2), START)]);
    await own.commit([appendToMatch(play('0').match, [{ type: 'abandoned' }], START + 9e6)]);
    expect((await own.receive(await other.link())).report).toMatchObject({
      updated: 1,
      contested: [],
    });
    expect((await own.club()).matches).toMatchObject([{ standing: 'rated', scores: [0, 2] }]);
  });

  test('says that a game was deleted here, and leaves it so', async () => {
    const own = await phone([anna, ben], play(A_WINS));
    const sent = await own.link();
    await own.commit([appendToMatch('m1', [{ type: 'deleted' }], START)]);
    expect(await own.plan(sent)).toMatchObject({
      changes: [],
      report: { unchanged: 1, deleted: 1 },
    });
  });
});

test('one result under each phone’s own players is one game once they are matched', async () => {
  const [a, b] = await Promise.all(
    ['1', '2'].map((n) =>
      phone([player(`a${n}`, 'Anna'), player(`b${n}`, 'Ben')], game('m1', `a${n} b${n}`)),
    ),
  );
  await b.commit([appendToMatch('m1', [{ type: 'amended', setup: { rated: false } }], START)]);
  expect((await a.receive(await b.backup())).report).toMatchObject({ updated: 1, contested: [] });
  const [match] = (await a.records()).match;
  expect([match.versions, foldWith(rulesFor, match).rated]).toEqual([undefined, false]);
});

test('a backup carries a rename, also to a phone that met the player in a link', async () => {
  const own = await phone([player('a', 'Ana'), player('b', 'Ben')], play(A_WINS));
  const other = new Device();
  await other.receive(await own.link());
  await own.commit(mergeAll({ player: [renamed(player('a', 'Ana'), 'Anna')] }));
  await other.receive(await own.backup());
  expect(await people(other)).toEqual(['Anna 1', 'Ben 1']);
});

test('a backup gives a new phone the sessions as they were', async () => {
  const own = await phone([player('a', 'Anna'), player('b', 'Ben')], game('m1', 'a b'));
  for (const id of ['m2', 'm3']) {
    await own.commit([{ type: 'sessionEnded', erase: false }]);
    own.now += 600;
    await own.add([], game(id, 'a b'));
  }
  const fresh = new Device();
  fresh.now = own.now + 60;
  await fresh.receive(await own.backup());
  expect(await fresh.sessions()).toEqual(await own.sessions());
  expect((await fresh.index()).session).toEqual((await own.index()).session);
  const before = await fresh.dump();
  await fresh.receive(await own.backup());
  expect(await fresh.dump()).toEqual(before);
});
