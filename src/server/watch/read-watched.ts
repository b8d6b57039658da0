import { dequal } from 'dequal';
import { foldWith, type MatchView } from '../../domain/core/fold.ts';
import type { MatchLog, Setup } from '../../domain/core/match.ts';
import { mergedInto, type Player } from '../../domain/core/player.ts';
import { type Watched, watchedOf } from '../../domain/records/sync/watching.ts';
import { fixtureById } from '../../domain/tournaments/view.ts';
import type { Database } from '../database/tables.ts';
import { snapshotOf } from '../public/cache.ts';
import { rulesFor } from '../rules.ts';
import { readRows } from '../sync/ledger.ts';
import { type RecordRow, recordIn } from '../sync/rows.ts';

type MatchRow = Pick<RecordRow, 'body' | 'heardAt'>;

/** With the very same objects where nothing has changed, so that only the rest is folded and hashed. */
function reusing(known: MatchLog | undefined, events: MatchLog): MatchLog {
  return events.map((event, at) => (dequal(event, known?.[at]) && known?.[at]) || event);
}

/** Projects one club's matches for a feed, and keeps what a throw does not change. */
export class WatchedReader {
  /** Undefined for an id that has no record, such as the computer's. */
  readonly #players = new Map<string, Player | undefined>();
  readonly #courts = new Map<string, number | undefined>();
  readonly #last = new Map<string, { view: MatchView; shown: MatchLog }>();

  constructor(
    readonly database: Database,
    readonly clubId: string,
  ) {}

  forget(): void {
    this.#players.clear();
    this.#courts.clear();
    this.#last.clear();
  }

  async one(id: string): Promise<Watched | undefined> {
    const row = await this.database.db
      .selectFrom('record')
      .select(['body', 'heardAt'])
      .where((record) => record.and({ clubId: this.clubId, kind: 'match', id }))
      .executeTakeFirst();
    return row && this.project(row);
  }

  /** Undefined for a deleted match. */
  async project({ body, heardAt }: MatchRow): Promise<Watched | undefined> {
    const { id, events } = recordIn({ kind: 'match', body });
    const last = this.#last.get(id);
    const match = { id, events: reusing(last?.view.match.events, events) };
    const view = foldWith(rulesFor, match, last?.view);
    if (view.deleted) return undefined;
    const watched = watchedOf(view, await this.#playersOf(view));
    const shown = reusing(last?.shown, watched.events);
    this.#last.set(id, { view, shown });
    const { fixture } = view.setup;
    return {
      ...watched,
      events: shown,
      heardAt: heardAt === null ? undefined : Number(heardAt),
      court: fixture && (await this.#courtOf(view.id, fixture)),
    };
  }

  /** With those whom they were merged into. */
  async #playersOf({ setup }: MatchView): Promise<Map<string, Player>> {
    const found = new Map<string, Player>();
    for (let ids = setup.sides.flat(); ids.length > 0; ) {
      const unread = ids.filter((id) => !this.#players.has(id));
      const names = unread.map((id) => ({ kind: 'player', id }) as const);
      const rows = await readRows(this.database.db, this.clubId, names);
      for (const id of unread) this.#players.set(id, undefined);
      for (const { id, body } of rows) this.#players.set(id, recordIn({ kind: 'player', body }));
      const players = ids.flatMap((id) => this.#players.get(id) ?? []);
      for (const player of players) found.set(player.id, player);
      ids = players.flatMap((player) => mergedInto(player) ?? []).filter((id) => !found.has(id));
    }
    return found;
  }

  async #courtOf(id: string, fixture: NonNullable<Setup['fixture']>): Promise<number | undefined> {
    if (this.#courts.has(id)) return this.#courts.get(id);
    const clubs = this.database.db.selectFrom('club').selectAll();
    const row = await clubs.where('id', '=', this.clubId).executeTakeFirst();
    const snapshot = row && (await snapshotOf(this.database, row));
    const view = snapshot?.club.tournaments.get(fixture.tournament);
    const court = (view && fixtureById(view, fixture.id)?.court) || undefined;
    this.#courts.set(id, court);
    return court;
  }
}
