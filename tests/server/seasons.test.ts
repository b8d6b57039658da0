import { expect, test } from 'vitest';
import { NO_SETTINGS } from '../../src/domain/club/settings.ts';
import { appendEvents } from '../../src/domain/core/record.ts';
import { mergeAll, mergeRecord } from '../../src/domain/records/changes.ts';
import { leagueSettings } from '../../src/domain/tournaments/match-days.ts';
import { playerCalled, RECORDS } from '../support/public-club.ts';
import { START } from '../unit/support/molkky.ts';
import { seasonSettings } from '../unit/support/seasons.ts';
import { started } from '../unit/support/tournaments.ts';
import { answerTo, api, newClub } from './support/club.ts';
import { liveAt, playerOf, publish, told } from './support/notifications.ts';
import { sharedSite } from './support/site.ts';
import { clubWithPhones, push } from './support/sync.ts';
import { expectOutcome, loggedIn, Visitor } from './support/visitor.ts';

const site = sharedSite();
const MAYA = playerCalled('Maya');

const adding = (season, changes) => ({
  type: 'seasonAdded',
  season,
  settings: seasonSettings(changes),
});
const edit = (kind, record, ...events) => mergeRecord(kind, appendEvents(record, events, START));

test('an organiser’s season reaches a member, who cannot add one', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  await owner.commit([edit('club', NO_SETTINGS, adding('s1'))]);
  await owner.sync();
  const own = await push(member.visitor, member.info, [edit('club', NO_SETTINGS, adding('s2'))]);
  expect(own.status).not.toBe('applied');
  const { settings } = await (await member.sync()).club();
  expect(settings.seasons.map(({ id }) => id)).toEqual(['s1']);
});

test('a visitor reads seasons, and rankings and profiles within one', async () => {
  const [owner, visitor] = [await loggedIn(site), new Visitor(site)];
  const club = await newClub(owner, { isPublic: true });
  const write = async (...changes) =>
    expect((await push(owner, club, changes)).status).toBe('applied');
  const read = (route) => answerTo(visitor, `clubs/${club.slug}/${route}`);
  const old = adding('old', { name: '2024', from: '2024-01-01', to: '2024-12-31' });
  const settings = appendEvents(NO_SETTINGS, [adding('s1'), old], START);
  await write(...mergeAll({ ...RECORDS, club: [settings] }));

  expect((await read('seasons')).seasons).toMatchObject([
    { name: 'Summer', leaders: [{ name: 'Maya' }], points: 25 },
    { name: '2024', leaders: [] },
  ]);
  const profile = await read(`players/${MAYA.id}?game=molkky&season=old`);
  expect(profile).toMatchObject({ headline: { games: 0 }, places: [{ id: 's1', rank: 1 }] });
  const rankedIn = async (id) => (await read(`rankings?game=molkky&season=${id}`)).rows.length;
  expect([await rankedIn('old'), await rankedIn('s1'), await rankedIn('none')]).toEqual([
    0, 12, 12,
  ]);
  const page = await visitor.send('GET', `/c/${club.slug}/club/seasons/s1`);
  expect(page.text).toContain('Mölkky · 1. Maya 25 · 2. ');

  const photo = 'data:image/jpeg;base64,/9j/AAAA';
  const changes = [
    { type: 'renamed', name: 'Maija' },
    { type: 'styled', look: { hue: 50, photo } },
  ];
  await write(edit('player', MAYA, ...changes));
  const sent = JSON.stringify([await read('seasons'), await read('seasons/s1')]);
  expect(['Maija', 'Maya', photo].filter((text) => sent.includes(text))).toEqual(['Maija']);

  await write(edit('club', settings, { type: 'seasonDeleted', season: 's1' }));
  await expectOutcome(api(visitor, `clubs/${club.slug}/seasons/s1`), '404 NOT_FOUND');
});

test('a league reminds of a later match day, and calls nobody before it', async () => {
  const [owner, member] = await clubWithPhones(site, 'member');
  const day = await liveAt(site, member, 15);
  const settings = { ...leagueSettings(), date: day(-6) };
  await publish(owner, started('roundRobin', `${playerOf(member)} b c d`, settings));
  expect(await told(member, 'tomorrow')).toHaveLength(1);
  expect(await told(member, 'called')).toEqual([]);
});
