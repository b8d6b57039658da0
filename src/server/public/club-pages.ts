import { withTimeout } from 'es-toolkit';
import { type Context, Hono } from 'hono';
import * as v from 'valibot';
import { idSchema } from '../../domain/core/schemas.ts';
import { languageOf } from '../accounts/input.ts';
import { asVisitor } from '../clubs/access.ts';
import { visitorOf } from '../guards.ts';
import { type Preview, type SentFile, withPreview } from '../pages.ts';
import { Problem } from '../problem.ts';
import { GAME_IDS } from '../rules.ts';
import type { Services } from '../services.ts';
import { watchPreview } from '../watch/preview.ts';
import { WatchedReader } from '../watch/read-watched.ts';
import { snapshotOf } from './cache.ts';
import {
  clubPreview,
  playerPreview,
  type Subject,
  seasonPreview,
  tournamentPreview,
  tournamentsPreview,
} from './previews.ts';
import { countRead } from './rate-limit.ts';

/** A database that hangs holds up the app for no longer than this. */
const PATIENCE_MS = 2000;

type Describe = (subject: Subject, id: string, reader: WatchedReader) => Preview | Promise<Preview>;

const PREVIEWS: Record<string, Describe> = {
  '/club/players/:id': playerPreview,
  '/club/seasons/:id': seasonPreview,
  '/tournaments/:id/:section?': tournamentPreview,
  '/tournaments': tournamentsPreview,
  async '/watch/:id'(subject, id, reader) {
    const watched = v.is(idSchema, id) && (await reader.one(id));
    return watched ? watchPreview(subject, watched) : clubPreview(subject);
  },
  '/*': clubPreview,
};

/** The app's page at a club's addresses. Whatever goes wrong, it is sent without a preview. */
export function clubPages(services: Services, page: () => SentFile): Hono {
  const { config, database, log } = services;
  const previewFor = async (c: Context, describe: Describe): Promise<Preview | undefined> => {
    await countRead(visitorOf(c, config));
    const { club } = await asVisitor(services, c);
    if (!club.isPublic) return undefined;
    const snapshot = await snapshotOf(database, club);
    const game = GAME_IDS.find((id) => id === c.req.query('game'));
    const subject = { clubName: club.name, snapshot, language: languageOf(c), game };
    return describe(subject, c.req.param('id') ?? '', new WatchedReader(database, club.id));
  };
  const send = (preview?: Preview): Response => {
    const { body, headers } = page();
    return new Response(preview ? withPreview(body, preview) : body, {
      headers: { ...headers, 'Cache-Control': 'no-cache', Vary: 'Accept-Language' },
    });
  };

  const app = new Hono({ strict: false });
  for (const [route, describe] of Object.entries(PREVIEWS)) {
    app.get(`${new URL(config.url).pathname}c/:slug${route}`, (c) =>
      withTimeout(() => previewFor(c, describe), PATIENCE_MS).then(send, (err: unknown) => {
        if (!(err instanceof Problem)) log.warn({ err }, 'No preview');
        return send();
      }),
    );
  }
  return app.notFound(() => send());
}
