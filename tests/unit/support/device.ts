/** A phone: the real storage on a database in memory, driven as the store drives it. */
import 'fake-indexeddb/auto';
import { buildClub } from '../../../src/domain/club/club.ts';
import { NO_SETTINGS } from '../../../src/domain/club/settings.ts';
import { exists, summarise } from '../../../src/domain/club/summary.ts';
import { foldWith } from '../../../src/domain/core/fold.ts';
import { parseBackup } from '../../../src/domain/formats/backup.ts';
import { makeFragment, parseFragment } from '../../../src/domain/formats/share-link.ts';
import { createMatch, mergeAll } from '../../../src/domain/records/changes.ts';
import { byId } from '../../../src/domain/records/kinds.ts';
import { linkContents } from '../../../src/domain/records/link-contents.ts';
import {
  planIncoming,
  preselectedAnswers,
  unknownPlayersIn,
} from '../../../src/domain/records/receive/plan.ts';
import { withTournaments } from '../../../src/domain/tournaments/in-club.ts';
import { rules as euchre } from '../../../src/games/euchre/rules/index.ts';
import { rules as kocurme } from '../../../src/games/kocurme/rules/index.ts';
import { rules as molkky } from '../../../src/games/molkky/rules/index.ts';
import { deflate } from '../../../src/platform/compression.ts';
import { commitChanges } from '../../../src/storage/commit.ts';
import { readIndex } from '../../../src/storage/index-record.ts';
import { readRecords } from '../../../src/storage/read.ts';
import { readSessions } from '../../../src/storage/session-records.ts';
import { openStorage } from '../../../src/storage/storage.ts';
import { backupOf } from '../../support/backups.ts';
import { START } from './molkky.ts';

export const rulesFor = (game) => ({ euchre, kocurme, molkky })[game];

export function clubFrom({ match, player, club, tournament }) {
  const summaries = match.map((one) => summarise(foldWith(rulesFor, one)));
  const built = buildClub(summaries, byId(player), club[0] ?? NO_SETTINGS);
  return withTournaments(built, byId(tournament), rulesFor);
}

let made = 0;

export class Device {
  name = `device-${made++}`;
  storage = openStorage(this.name, rulesFor);
  now = START;

  commit(changes, onProgress) {
    return commitChanges(this.storage, changes, onProgress);
  }

  /** Saves players, and games as if they had just been played here. */
  add(players, ...views) {
    return this.commit([
      ...mergeAll({ player: players }),
      ...views.flatMap(({ id, match }) => [
        createMatch(match),
        { type: 'played', match: id, at: this.now },
      ]),
    ]);
  }

  async records() {
    const { records, unread } = await readRecords(this.storage);
    if (unread.length > 0) throw new Error(`Unreadable: ${JSON.stringify(unread)}`);
    return records;
  }

  async club() {
    return clubFrom(await this.records());
  }

  index() {
    return this.storage.transact('readonly', readIndex);
  }

  async sessions() {
    return (await this.storage.transact('readonly', readSessions)).sessions;
  }

  /** Everything in the database, by key. */
  async dump() {
    return Object.fromEntries(
      await this.storage.transact('readonly', ({ entries }) => entries('')),
    );
  }

  /** Writes behind the app's back. */
  seed(entries) {
    return this.storage.transact('readwrite', async ({ put }) => {
      for (const [key, value] of Object.entries(entries)) put(key, value);
    });
  }

  /** The records as the receiver reads them from the link. */
  async link(ids) {
    const { match, player } = await this.records();
    const views = match.flatMap((one) =>
      !ids || ids.includes(one.id) ? foldWith(rulesFor, one) : [],
    );
    const fragment = await makeFragment(linkContents(views, byId(player)), deflate);
    return {
      source: 'link',
      records: (await parseFragment(fragment.value, deflate, rulesFor)).value,
    };
  }

  async backup() {
    const { session } = await this.index();
    const sessions = [
      ...(await this.sessions()),
      ...(session ? [{ ...session, isOpen: true }] : []),
    ];
    const text = backupOf(await this.records(), this.now, { sessions });
    return { source: 'backup', ...parseBackup(text, rulesFor).value };
  }

  /** What taking in a link or a backup would ask and change. */
  async plan({ source, records: incoming }, answer = preselectedAnswers) {
    const own = await this.records();
    const lineups = clubFrom(own)
      .matches.filter(exists)
      .map(({ sides }) => sides.flat());
    const received = { source, incoming, own, lineups, rulesFor };
    const unknownPlayers = unknownPlayersIn(received);
    return { own, unknownPlayers, ...planIncoming(received, answer(unknownPlayers), this.now) };
  }

  async receive(sent, answer) {
    const plan = await this.plan(sent, answer);
    const filed = { type: 'filed', joinToday: 'recent', at: this.now, sessions: sent.sessions };
    await this.commit([...plan.changes, filed]);
    return plan;
  }
}
