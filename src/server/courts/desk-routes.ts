import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { wholeNumber } from '../../domain/core/schemas.ts';
import {
  COURT_LIMITS,
  type CourtState,
  type IssuedCard,
} from '../../domain/records/sync/courts.ts';
import type { TournamentView } from '../../domain/tournaments/view.ts';
import { bodyOf } from '../accounts/input.ts';
import { asMember, type ClubRow } from '../clubs/access.ts';
import { changeClub } from '../clubs/members.ts';
import { idIn } from '../clubs/params.ts';
import { sha256 } from '../database/counters.ts';
import { nowInSeconds } from '../database/tables.ts';
import { visitorOf } from '../guards.ts';
import { newId, newToken } from '../ids.ts';
import { Problem } from '../problem.ts';
import { snapshotOf } from '../public/cache.ts';
import { countRead } from '../public/rate-limit.ts';
import { visibleTournament } from '../public/tournaments.ts';
import type { Services } from '../services.ts';
import { oldestRevoked } from './cards.ts';
import { liveGames } from './live-games.ts';

const MOST_COURTS = 256;

const COURTS = {
  courts: v.pipe(v.array(wholeNumber(1, MOST_COURTS)), v.minLength(1), v.maxLength(MOST_COURTS)),
};

/** A tournament's courts and their cards. */
export function deskRoutes(services: Services): Hono {
  const { config, database } = services;
  const routes = new Hono();
  const tournamentIn = async (c: Context, club: ClubRow): Promise<TournamentView> => {
    const view = visibleTournament((await snapshotOf(database, club)).club, idIn(c, 'id'));
    if (!view) throw new Problem('NOT_FOUND');
    return view;
  };

  routes.get('/:slug/tournaments/:id/courts', async (c) => {
    await countRead(visitorOf(c, config));
    const { club } = await asMember(services, c);
    const view = await tournamentIn(c, club);
    const cards = await database.db
      .selectFrom('card')
      .select(['court', 'heardAt'])
      .where((row) => row.and({ clubId: club.id, tournament: view.id }))
      .where('revokedAt', 'is', null)
      .execute();
    const games = await liveGames(database, club.id, view);
    const heard = [
      ...cards,
      ...games.map(({ fixture: { court }, heardAt }) => ({ court, heardAt })),
    ];
    const courts = [...new Set(heard.map(({ court }) => court))].map((court): CourtState => {
      const isHere = (one: { court: number }): boolean => one.court === court;
      const last = Math.max(...heard.filter(isHere).map(({ heardAt }) => Number(heardAt)));
      const silentSeconds = last > 0 ? Math.max(0, nowInSeconds() - last) : undefined;
      return { court, cards: cards.filter(isHere).length, silentSeconds };
    });
    return c.json({ courts: courts.sort((a, b) => a.court - b.court) });
  });

  routes.post('/:slug/tournaments/:id/cards', async (c) => {
    const { id: tournament } = await tournamentIn(
      c,
      (await asMember(services, c, 'organiser')).club,
    );
    const cards = [...new Set((await bodyOf(c, COURTS)).courts)].map(
      (court): IssuedCard => ({ id: newId(), court, token: newToken() }),
    );
    await changeClub(services, c, 'organiser', async ({ db, club: { id: clubId } }) => {
      const spent = db.deleteFrom('card').where('clubId', '=', clubId);
      await spent.where('revokedAt', '<', oldestRevoked()).execute();
      const open = await db
        .selectFrom('card')
        .select('id')
        .where((row) => row.and({ clubId, tournament }))
        .where('revokedAt', 'is', null)
        .execute();
      if (open.length + cards.length > COURT_LIMITS.cardsForTournament)
        throw new Problem('TOO_LARGE');
      const rows = cards.map(({ token, ...card }) => ({
        ...card,
        ...{ clubId, tournament, tokenHash: sha256(token) },
      }));
      await db.insertInto('card').values(rows).execute();
    });
    return c.json({ cards });
  });

  routes.post('/:slug/tournaments/:id/cards/revoke', async (c) => {
    await changeClub(services, c, 'organiser', async ({ db, club, now }) => {
      const { courts } = await bodyOf(c, COURTS);
      await db
        .updateTable('card')
        .set({ revokedAt: now })
        .where((row) => row.and({ clubId: club.id, tournament: idIn(c, 'id') }))
        .where('court', 'in', courts)
        .where('revokedAt', 'is', null)
        .execute();
    });
    return c.json({ status: true });
  });

  return routes;
}
