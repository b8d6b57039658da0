import { beforeAll, describe, expect, test } from 'vitest';
import { appendEvents } from '../../src/domain/core/record.ts';
import {
  appendToMatch,
  createMatch,
  mergeAll,
  mergeRecord,
} from '../../src/domain/records/changes.ts';
import { createApi } from '../../src/server/api.ts';
import { countRead, READS_A_MINUTE } from '../../src/server/public/rate-limit.ts';
import { playerCalled, RECORDS, tournamentCalled } from '../support/public-club.ts';
import { play, START } from '../unit/support/molkky.ts';
import { answerTo, api, joined, newClub, remove } from './support/club.ts';
import { sharedSite } from './support/site.ts';
import { push } from './support/sync.ts';
import { expectOutcome, loggedIn, send, Visitor } from './support/visitor.ts';

const site = sharedSite();
const visitor = new Visitor(site);
const [MAYA, NOOR, PIA] = ['Maya', 'Noor', 'Pia'].map(playerCalled);
const [SWISS, CUP] = ['Thursday Swiss', 'Club Cup'].map(tournamentCalled);
const NOT_FOUND = '404 NOT_FOUND';

/** A club with the saved records, its owner, and ways to write to it and to read it as a visitor. */
async function playedClub(fields = {}) {
  const owner = await loggedIn(site);
  const club = await newClub(owner, { isPublic: true, ...fields });
  const write = async (...changes) =>
    expect((await push(owner, club, changes)).status).toBe('applied');
  await write(...mergeAll({ ...RECORDS, club: [] }));
  return {
    owner,
    club,
    write,
    ask: (route) => api(visitor, `clubs/${club.slug}/${route}`),
    read: (route) => answerTo(visitor, `clubs/${club.slug}/${route}`),
  };
}

const edit = (kind, record, ...events) => mergeRecord(kind, appendEvents(record, events, START));

/** The first side wins, unless the throws stop short. */
const game = (id, sides, throws = '12 1 12 1 12 1 12 1 2') =>
  play(throws, { id, sides, playedAt: 1_780_000_000 }).match;

/** What each process says of Maya's games and rating. */
function mayaEverywhere({ slug }) {
  const ask = async ({ origin }) => {
    const { body } = await send(origin, 'GET', `/api/clubs/${slug}/rankings?game=molkky`);
    const { games, rating } = body.rows.find(({ id }) => id === MAYA.id);
    return `${games} games, ${rating}`;
  };
  return Promise.all(site.processes.map(ask)).then((answers) => [...new Set(answers)].join(' or '));
}

async function preview(path, headers) {
  const { status, text } = await visitor.send('GET', path, undefined, headers);
  expect(status).toBe(200);
  const found = (pattern) => [...text.matchAll(pattern)].map(([, value]) => value);
  const [title, ...titles] = found(/(?:<title>|og:title" content=")([^<"]*)/g);
  const [description, ...descriptions] = found(/description" content="([^"]*)/g);
  expect([titles, descriptions]).toEqual([[title], [description]]);
  return [title, description];
}

describe('a public club', () => {
  let open = null;
  beforeAll(async () => {
    open = await playedClub();
  });

  test('has rankings in each game that it plays', async () => {
    const { rows, games } = await open.read('rankings?game=molkky');
    expect(rows).toHaveLength(12);
    expect(rows.slice(0, 3)).toMatchObject([
      { rank: 1, name: 'Maya', rating: 1059, games: 6, wins: 5 },
      { rank: 2, name: 'Yara', rating: 1018 },
      { rank: 2, name: 'Zoë', rating: 1018 },
    ]);
    expect(games.toSorted()).toEqual(['euchre', 'molkky']);
    expect((await open.read('rankings')).game).toBe('euchre');
    expect((await open.read('rankings?game=kocurme')).rows).toEqual([]);
    await expectOutcome(open.ask('rankings?game=chess'), '400 BAD_REQUEST');
  });

  test('packs an answer for a browser that takes it so', async () => {
    const answer = await fetch(`${site.origin}/api/clubs/${open.club.slug}/rankings`);
    expect(answer.headers.get('Content-Encoding')).toBe('gzip');
    expect(await answer.json()).toEqual(await open.read('rankings'));
  });

  test('has profiles and tournaments', async () => {
    const profile = await open.read(`players/${MAYA.id}?game=molkky`);
    expect(profile).toMatchObject({ headline: { rating: 1059, games: 6 }, partners: [] });
    expect(profile.recent).toHaveLength(6);
    const { tournaments } = await open.read('tournaments');
    expect(tournaments.map(({ status }) => status).slice(0, 2)).toEqual(['running', 'running']);
    expect(tournaments.map(({ settings }) => settings.name)).not.toContain('Euchre night');
    const { champion, entrants } = await open.read(`tournaments/${SWISS.id}`);
    expect(entrants[champion].players).toEqual([MAYA.id]);
    for (const route of ['players/none', 'players/%00', 'players/__proto__', 'tournaments/none'])
      await expectOutcome(open.ask(route), NOT_FOUND);
  });

  test.each([
    ['', 'Lahti Throwers · Rankings', 'Euchre · 1. Noor 1062 · 2. Maya 1001 · 3. Pia 1000'],
    [
      '/club?game=molkky',
      'Lahti Throwers · Rankings',
      'Mölkky · 1. Maya 1059 · 2. Yara 1018 · 2. Zoë 1018',
    ],
    [
      `/club/players/${MAYA.id}?game=molkky`,
      'Maya · Lahti Throwers',
      'Mölkky · Elo 1059 · Rank 1 of 12 · 5 of 6 won',
    ],
    ['/tournaments/', 'Lahti Throwers · Tournaments', expect.stringContaining('Club Cup')],
    [
      `/tournaments/${SWISS.id}/rounds`,
      'Thursday Swiss · Lahti Throwers',
      'Won by Maya · Mölkky · Entrants: 5',
    ],
    [
      `/tournaments/${CUP.id}`,
      'Club Cup · Lahti Throwers',
      expect.stringMatching(/^Under way · \d+ of \d+ played/),
    ],
  ])('previews "%s" in a chat', async (route, title, description) => {
    expect(await preview(`/c/${open.club.slug}${route}`)).toEqual([title, description]);
  });

  test('previews in the language that is asked for', async () => {
    const [title] = await preview(`/c/${open.club.slug}/`, { 'accept-language': 'de-AT,en;q=0.5' });
    expect(title).toBe('Lahti Throwers · Rangliste');
  });
});

test('names stay text in a preview', async () => {
  const { club, write } = await playedClub({ name: `$' $& "A" </title><b>` });
  await write(edit('player', NOOR, { type: 'renamed', name: '"><script>$`' }));
  expect(await preview(`/c/${club.slug}/`)).toEqual([
    '$&#39; $&amp; &quot;A&quot; &lt;/title&gt;&lt;b&gt; · Rankings',
    expect.stringContaining('1. &quot;&gt;&lt;script&gt;$` 1062'),
  ]);
});

test('a club that is made private answers as one that does not exist', async () => {
  const { owner, club, read } = await playedClub();
  await read('rankings');
  await answerTo(owner, `clubs/${club.slug}/visibility`, { isPublic: false });
  const answer = async (path) => {
    const { status, text, headers } = await visitor.send('GET', path);
    return { status, text, headers: { ...headers, date: '' } };
  };
  const routes = ['rankings', 'rankings?game=chess', 'tournaments', `tournaments/${SWISS.id}`];
  const paths = [...routes, `players/${MAYA.id}`, `club/players/${MAYA.id}`, ''].flatMap(
    (route) => [`/api/clubs/SLUG/${route}`, `/c/SLUG/${route}`],
  );
  for (const path of paths) {
    expect(await answer(path.replace('SLUG', club.slug))).toEqual(
      await answer(path.replace('SLUG', 'none')),
    );
  }
  expect((await owner.send('GET', `/c/${club.slug}/`)).text).toBe((await answer('/')).text);
});

test('what is hidden is in no answer', async () => {
  const { owner, club, write, ask } = await playedClub();
  const photo = 'data:image/jpeg;base64,/9j/AAAA';
  await write(
    edit('player', MAYA, { type: 'renamed', name: 'Maija' }),
    edit('player', NOOR, { type: 'styled', look: { hue: 50, photo } }),
    edit('player', PIA, { type: 'deleted' }),
    edit('tournament', CUP, { type: 'deleted' }),
  );
  const ids = (kind) => RECORDS[kind].map(({ id }) => id);
  const routes = ['molkky', 'euchre'].flatMap((game) => [
    `rankings?game=${game}`,
    ...ids('player').map((id) => `players/${id}?game=${game}`),
  ]);
  routes.push('tournaments', ...ids('tournament').map((id) => `tournaments/${id}`));
  const pages = routes.map(
    (route) => `/c/${club.slug}/${route.replace(/^players/, 'club/players')}`,
  );
  const answers = await Promise.all([
    ...routes.map(ask),
    ...pages.map((page) => visitor.send('GET', page)),
  ]);
  const sent = answers.map(({ text }) => text).join();
  expect(sent).toContain('Maija');
  const { account } = club.membership;
  const hidden = ['Maya', 'Pia', PIA.id, 'Club Cup', CUP.id, photo, owner.email, account];
  expect([...hidden, ...ids('match'), '"events"'].filter((one) => sent.includes(one))).toEqual([]);
  await expectOutcome(ask(`players/${PIA.id}`), NOT_FOUND);
  await expectOutcome(ask(`tournaments/${CUP.id}`), NOT_FOUND);
});

test('a partnership shows only while both players are members who show theirs', async () => {
  const { owner, club, write, read } = await playedClub();
  const ben = await joined(site, owner, club);
  const sides = [
    [owner.player, ben.player],
    [MAYA.id, NOOR.id],
  ];
  await write(createMatch(game('pairs', sides)));
  const partners = async () => (await read(`players/${owner.player}`)).partners;
  const show = (who, showsPartners) =>
    answerTo(who, `clubs/${club.slug}/me/partners`, { showsPartners });
  await show(owner, true);
  expect(await partners()).toEqual([]);
  await show(ben, true);
  expect(await partners()).toMatchObject([{ partner: { id: ben.player }, games: 1, wins: 1 }]);
  await show(owner, false);
  expect(await partners()).toEqual([]);
  await show(owner, true);
  await expectOutcome(remove(owner, club, ben), '200');
  expect(await partners()).toEqual([]);
});

test('every process follows a game from its first throws to its deletion', async () => {
  const { club, write } = await playedClub();
  const sides = [[MAYA.id], [PIA.id]];
  expect(await mayaEverywhere(club)).toBe('6 games, 1059');
  for (const throws of ['12', '12 1 12']) {
    await write(mergeRecord('match', game('new', sides, throws)));
    expect(await mayaEverywhere(club)).toBe('6 games, 1059');
  }
  await write(mergeRecord('match', game('new', sides)));
  expect(await mayaEverywhere(club)).toBe('7 games, 1070');
  await write(appendToMatch(game('new', sides), [{ type: 'deleted' }], START));
  expect(await mayaEverywhere(club)).toBe('6 games, 1059');
});

test('a restored database is noticed, also once its counter is back where it was', async () => {
  const { club, write } = await playedClub();
  const [{ counter, stamp }] = await site.sql(`select * from club where id = '${club.id}'`);
  await write(createMatch(game('lost', [[MAYA.id], [PIA.id]])));
  expect(await mayaEverywhere(club)).toBe('7 games, 1070');

  for (const table of ['record', 'change'])
    await site.sql(`delete from ${table} where "clubId" = '${club.id}' and position > ${counter}`);
  await site.sql(
    `update club set counter = ${counter}, stamp = '${stamp}' where id = '${club.id}'`,
  );
  await write(createMatch(game('other', [[NOOR.id], [PIA.id]])));
  expect(await mayaEverywhere(club)).toBe('6 games, 1059');
});

test('while the database fails the app is served, and afterwards the rankings again', async () => {
  const { club, ask } = await playedClub();
  await site.sql('alter table record rename to away');
  const [page, answer] = await Promise.all([
    visitor.send('GET', `/c/${club.slug}/`),
    ask('rankings'),
  ]).finally(() => site.sql('alter table away rename to record'));
  expect(page.text).toBe((await visitor.send('GET', '/')).text);
  expect(answer.outcome).toBe('503 UNAVAILABLE');
  expect(await mayaEverywhere(club)).toBe('6 games, 1059');
});

// In this process, since so many real requests could outlast the minute.
test('an address that reads too much is told how long to wait, and others are not', async () => {
  for (let read = 0; read < READS_A_MINUTE; read += 1) await countRead('192.0.2.1');
  const app = createApi({ config: { url: site.url, trustProxy: true }, log: { info() {} } });
  const headers = { 'X-Forwarded-For': '192.0.2.1' };
  const answer = await app.request('/api/clubs/any/rankings', { headers });
  expect([answer.status, await answer.json()]).toEqual([429, { code: 'TOO_MANY_REQUESTS' }]);
  expect(answer.headers.get('Retry-After')).toMatch(/^[1-6]?\d$/);
  await expect(countRead('192.0.2.2')).resolves.toBeUndefined();
});

test('a guest is named in a tournament, and has no rank or profile until they are a member', async () => {
  const { write, ask, read, club } = await playedClub();
  const ranked = async () => (await read('rankings?game=molkky')).rows;
  const before = await ranked();
  const guest = appendEvents(MAYA, [{ type: 'madeGuest' }], START);
  await write(mergeRecord('player', guest));

  const ratings = (rows) => rows.map(({ id, rating }) => [id, rating]);
  expect(ratings(await ranked())).toEqual(ratings(before.filter(({ id }) => id !== MAYA.id)));
  await expectOutcome(ask(`players/${MAYA.id}`), NOT_FOUND);
  expect(String(await preview(`/c/${club.slug}/club/players/${MAYA.id}`))).not.toContain('Maya');
  expect((await read(`tournaments/${SWISS.id}`)).people.map(({ name }) => name)).toContain('Maya');

  await write(edit('player', guest, { type: 'madeMember' }));
  expect(await ranked()).toEqual(before);
});
