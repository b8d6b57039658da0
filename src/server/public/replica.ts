import { dequal } from 'dequal';
import { buildClub } from '../../domain/club/club.ts';
import { NO_SETTINGS, type SettingsLog } from '../../domain/club/settings.ts';
import type { MatchSummary } from '../../domain/club/summary.ts';
import type { Player } from '../../domain/core/player.ts';
import type { KindName } from '../../domain/records/kinds.ts';
import { withTournaments } from '../../domain/tournaments/in-club.ts';
import type { Tournament } from '../../domain/tournaments/tournament.ts';
import type { ClubRow } from '../clubs/access.ts';
import type { Database } from '../database/tables.ts';
import { Problem } from '../problem.ts';
import { rulesFor } from '../rules.ts';
import { recordIn } from '../sync/rows.ts';
import { Snapshot } from './snapshot.ts';

type Version = Pick<ClubRow, 'counter' | 'stamp'>;

/** No public page shows the score of a match in play, so a throw leaves the snapshot standing. */
function looksTheSame(before: MatchSummary | undefined, after: MatchSummary): boolean {
  const shown = ({ standing, sides, fixture }: MatchSummary): unknown[] => [
    standing,
    sides,
    { ...fixture, sets: [] },
  ];
  return before?.standing === 'playing' && dequal(shown(before), shown(after));
}

/** What one process keeps of one club, so that a request reads only the rows that are new. */
export class Replica {
  #version: Version = { counter: 0, stamp: '' };
  readonly #matches = new Map<string, MatchSummary>();
  readonly #players = new Map<string, Player>();
  readonly #tournaments = new Map<string, Tournament>();
  #settings: SettingsLog = NO_SETTINGS;
  #snapshot: Snapshot | undefined;
  #reading: Promise<unknown> = Promise.resolve();

  get size(): number {
    return this.#matches.size + this.#players.size + this.#tournaments.size;
  }

  /** At least as new as `club`, which the request has just read. Requests take turns. */
  snapshot(database: Database, club: ClubRow): Promise<Snapshot> {
    const read = this.#reading.then(async () => {
      const { counter, stamp } = this.#version;
      if (club.counter !== counter || club.stamp !== stamp) await this.#catchUp(database, club.id);
      this.#snapshot ??= this.#build();
      return this.#snapshot;
    });
    this.#reading = read.catch(() => undefined);
    return read;
  }

  #build(): Snapshot {
    const club = buildClub([...this.#matches.values()], this.#players, this.#settings);
    return new Snapshot(withTournaments(club, this.#tournaments, rulesFor));
  }

  async #catchUp({ db }: Database, clubId: string): Promise<void> {
    const { counter, stamp } = this.#version;
    // A database that lacks the change that was read last has been restored.
    const isFollowing = await db
      .selectFrom('change')
      .select('id')
      .where((row) => row.and({ clubId, position: counter, stamp }))
      .executeTakeFirst();
    // One statement, so that the counter and the records are those of one moment.
    const rows = await db
      .selectFrom('club')
      .leftJoin('record', (join) =>
        join
          .onRef('record.clubId', '=', 'club.id')
          .on('record.position', '>', isFollowing ? counter : 0)
          .on('record.kind', 'in', ['match', 'player', 'tournament', 'club']),
      )
      .select(['club.counter', 'club.stamp', 'record.kind'])
      .select(({ fn }) => fn.coalesce('record.summary', 'record.body').as('body'))
      .where('club.id', '=', clubId)
      .execute();
    const [latest] = rows;
    if (!latest) throw new Problem('NOT_FOUND');
    if (!isFollowing) this.#forget();
    for (const { kind, body } of rows) if (kind && body) this.#take(kind, body);
    this.#version = { counter: latest.counter, stamp: latest.stamp };
  }

  #forget(): void {
    for (const records of [this.#matches, this.#players, this.#tournaments]) records.clear();
    this.#settings = NO_SETTINGS;
    this.#snapshot = undefined;
  }

  #take(kind: KindName, body: string): void {
    if (kind === 'match') {
      const match: MatchSummary = { ...(JSON.parse(body) as MatchSummary), revisions: [] };
      if (looksTheSame(this.#matches.get(match.id), match)) return;
      this.#matches.set(match.id, match);
    } else if (kind === 'player') {
      const player = recordIn({ kind, body });
      this.#players.set(player.id, player);
    } else if (kind === 'tournament') {
      const tournament = recordIn({ kind, body });
      this.#tournaments.set(tournament.id, tournament);
    } else if (kind === 'club') {
      this.#settings = recordIn({ kind, body });
    }
    this.#snapshot = undefined;
  }
}
