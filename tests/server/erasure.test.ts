import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playerName } from '../../src/domain/core/player.ts';
import { newRecord } from '../../src/domain/core/record.ts';
import { mergeAll, mergeRecord } from '../../src/domain/records/changes.ts';
import { noEffects } from '../../src/domain/records/import-log.ts';
import { newTournament } from '../../src/domain/tournaments/commands.ts';
import { defaultSettings } from '../../src/domain/tournaments/settings.ts';
import { A_WINS, play } from '../unit/support/molkky.ts';
import { player, renamed, withEvent } from '../unit/support/players.ts';
import { answerTo, joined, newClub, remove } from './support/club.ts';
import { onPostgres } from './support/database.ts';
import { ownSite } from './support/site.ts';
import { ClubPhone, push } from './support/sync.ts';
import { expectOutcome, loggedIn, PASSWORD, Visitor } from './support/visitor.ts';

const TRACES = /Xenia|Xeniya|Quokka|Zanzibar|🦊|UEhPVE8/;
const idsOf = ({ player }) => player.map(({ id, events }) => [id, events.map((event) => event.id)]);

/** Xenia has claimed the player `old`, whose names are in every kind of record. */
async function clubWithXenia() {
  const site = await ownSite();
  const [owner, xenia] = [await loggedIn(site), new Visitor(site)];
  await xenia.register({ name: 'Xenia Quokka' });
  await xenia.open();
  await xenia.logIn();
  const club = await newClub(owner);
  await joined(site, owner, club, 'member', xenia);
  const ben = await joined(site, owner, club);

  const look = { hue: 20, emoji: '🦊', photo: 'data:image/jpeg;base64,UEhPVE8=' };
  const old = withEvent(renamed(player('old', 'Zanzibar'), 'Xenia Q'), { type: 'styled', look });
  const game = play(A_WINS, {
    sides: [['old'], [owner.player]],
    names: ['Team Zanzibar', 'Foxes'],
  });
  const { options } = game.setup;
  const settings = defaultSettings({ name: 'Cup', date: '2026-06-01', format: 'swiss', options });
  const entries = [{ id: 'e1', players: ['old', ben.player], name: 'Quokka & Ben' }];
  const cup = withEvent(newTournament('cup', 'molkky', settings, 100), {
    type: 'entered',
    entries,
  });
  const read = {
    type: 'imported',
    file: 'june.csv',
    kind: 'matches',
    imported: 1,
    skipped: 0,
    failed: 0,
  };
  const names = [{ name: 'Xeniya', player: 'old' }];
  const sheet = newRecord('sheet', { ...read, ...noEffects(), names }, 100);
  const phone = await new ClubPhone(owner, club).sync();
  await phone.add([old], game);
  await phone.commit(mergeAll({ tournament: [cup], import: [sheet] }));
  expect(await (await phone.sync()).held()).toEqual([]);

  const path = `clubs/${club.slug}`;
  await answerTo(xenia, `${path}/me/claim`, { claim: 'old' });
  await answerTo(owner, `${path}/members/${xenia.player}/claim`, {
    claim: 'old',
    isConfirmed: true,
  });
  const bens = { ...club, membership: ben.membership };
  const invalid = [{ id: 'old', name: 'Xenia', look }];
  for (const changes of [[mergeRecord('player', renamed(old, 'Xenia Z', 950))], invalid]) {
    expect((await push(ben, bens, changes)).status).toBe('held');
  }
  return { site, owner, xenia, club, old, phone: await phone.sync() };
}

test('the download has their clubs, role, player and results, and nobody else', async () => {
  const { xenia, club } = await clubWithXenia();
  const { body, text } = await xenia.get('my-data');
  expect(body.clubs).toMatchObject([
    {
      slug: club.slug,
      role: 'member',
      player: { name: 'Xenia Q' },
      results: [{ game: 'molkky', place: 1, score: 50 }],
    },
  ]);
  expect(text).toContain('Zanzibar');
  expect(text).not.toContain('Aino');
});

test('an erased name leaves the server and the phones, and the results stay', async () => {
  const { site, owner, xenia, club, old, phone } = await clubWithXenia();
  const before = await phone.records();
  await remove(owner, club, xenia);
  await expectOutcome(xenia.post('delete-user', { password: PASSWORD }), '200');
  // A phone that has not pulled yet sends what it has.
  await push(owner, club, [mergeRecord('player', old)]);

  for (const table of ['user', 'club', 'member', 'record', 'change', 'held']) {
    expect(JSON.stringify(await site.sql(`select * from "${table}"`)), table).not.toMatch(TRACES);
  }
  const after = await (await phone.sync()).records();
  expect(JSON.stringify(await phone.dump())).not.toMatch(TRACES);
  expect(idsOf(after)).toEqual(idsOf(before));
  expect(after.player.map(playerName).sort()).toEqual([
    'Aino',
    'Aino',
    'Former player',
    'Former player',
  ]);
  expect(after.match[0].events[0].setup.names).toEqual([null, 'Foxes']);
  expect((await phone.club()).matches).toMatchObject([{ standing: 'rated', places: [1, 2] }]);
  const acceptable = (await phone.held()).filter(({ reason }) => reason === 'role');
  expect(await phone.answer('accept', acceptable)).toBe('200');
  expect(JSON.stringify(await (await phone.sync()).dump())).not.toMatch(TRACES);

  if (onPostgres) return;
  const files = readdirSync(site.data).map((name) => readFileSync(join(site.data, name), 'utf8'));
  expect(files.join().match(TRACES)?.[0]).toBeUndefined();
});

test('a name that is kept changes no record', async () => {
  const { xenia, phone } = await clubWithXenia();
  const before = await phone.records();
  await expectOutcome(xenia.post('delete-user', { password: PASSWORD, keepsName: true }), '200');
  expect(await (await phone.sync()).records()).toEqual(before);
});

test("a player that is also another account's keeps its name", async () => {
  const { owner, xenia, phone } = await clubWithXenia();
  const twin = await joined(xenia.site, owner, phone.info);
  const own = (await (await phone.sync()).records()).player.find(({ id }) => id === twin.player);
  await push(owner, phone.info, [
    mergeRecord('player', withEvent(own, { type: 'merged', into: xenia.player })),
  ]);
  await expectOutcome(twin.post('delete-user', { password: PASSWORD }), '200');
  expect((await (await phone.sync()).club()).memberOf.get(xenia.player).name).toBe('Xenia Q');
});
