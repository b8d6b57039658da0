import { gunzipSync } from 'node:zlib';
import { type Context, Hono } from 'hono';
import { seasonsOf } from '../../domain/seasons/seasons.ts';
import { asVisitor } from '../clubs/access.ts';
import { visitorOf } from '../guards.ts';
import { Problem } from '../problem.ts';
import { GAME_IDS } from '../rules.ts';
import type { Services } from '../services.ts';
import { snapshotOf } from './cache.ts';
import { profiledMember } from './people.ts';
import { publicProfile, publicRankings } from './players.ts';
import { countRead } from './rate-limit.ts';
import { publicSeason, publicSeasons } from './seasons.ts';
import type { Snapshot } from './snapshot.ts';
import { publicTournament, publicTournaments, visibleTournament } from './tournaments.ts';

function gameAsked({ req }: Context): string | undefined {
  const game = req.query('game') || undefined;
  if (game && !GAME_IDS.includes(game)) throw new Problem('BAD_REQUEST');
  return game;
}

function sendPacked(c: Context, packed: Buffer<ArrayBuffer>): Response {
  const headers = { 'Content-Type': 'application/json', Vary: 'Accept-Encoding' };
  return /\bgzip\b(?!;\s*q=0(?![.\d]*[1-9]))/.test(c.req.header('Accept-Encoding') ?? '')
    ? c.body(packed, 200, { ...headers, 'Content-Encoding': 'gzip' })
    : c.body(gunzipSync(packed), 200, headers);
}

/** What anybody may read of a public club. A private one answers its members alone. */
export function publicRoutes(services: Services): Hono {
  const { config, database } = services;
  const routes = new Hono();

  const open = async (c: Context): Promise<{ clubId: string; snapshot: Snapshot }> => {
    await countRead(visitorOf(c, config));
    const { club } = await asVisitor(services, c);
    return { clubId: club.id, snapshot: await snapshotOf(database, club) };
  };

  routes.get('/:slug/rankings', async (c) => {
    const { snapshot } = await open(c);
    const part = snapshot.within(snapshot.ladder(gameAsked(c)), c.req.query('season'));
    const project = (): object => publicRankings(snapshot.club, part);
    return sendPacked(
      c,
      snapshot.answer(`rankings/${part.ladder.game}/${part.season ?? ''}`, project),
    );
  });

  routes.get('/:slug/players/:player', async (c) => {
    const { clubId, snapshot } = await open(c);
    const member = profiledMember(snapshot.club, c.req.param('player'));
    if (!member) throw new Problem('NOT_FOUND');
    const part = snapshot.within(snapshot.ladder(gameAsked(c), member), c.req.query('season'));
    // Read each time, since hiding one's partnerships does not raise the club's counter.
    const consenting = await database.db
      .selectFrom('member')
      .select('player')
      .where((row) => row.and({ clubId, showsPartners: 1 }))
      .where('role', 'is not', null)
      .execute();
    const players = consenting.map(({ player }) => player);
    return c.json(publicProfile(snapshot.club, part, member, players));
  });

  routes.get('/:slug/tournaments', async (c) => {
    const { snapshot } = await open(c);
    const project = (): object => publicTournaments(snapshot.club);
    return sendPacked(c, snapshot.answer('tournaments', project));
  });

  routes.get('/:slug/tournaments/:id', async (c) => {
    const { snapshot } = await open(c);
    const view = visibleTournament(snapshot.club, c.req.param('id'));
    if (!view) throw new Problem('NOT_FOUND');
    const project = (): object => publicTournament(snapshot.club, view);
    return sendPacked(c, snapshot.answer(`tournaments/${view.id}`, project));
  });

  routes.get('/:slug/seasons', async (c) => {
    const { snapshot } = await open(c);
    const project = (): object => publicSeasons(snapshot.club);
    return sendPacked(c, snapshot.answer('seasons', project));
  });

  routes.get('/:slug/seasons/:id', async (c) => {
    const { snapshot } = await open(c);
    const season = seasonsOf(snapshot.club).find(({ id }) => id === c.req.param('id'));
    if (!season) throw new Problem('NOT_FOUND');
    const project = (): object => publicSeason(snapshot.club, season);
    return sendPacked(c, snapshot.answer(`seasons/${season.id}`, project));
  });

  return routes;
}
