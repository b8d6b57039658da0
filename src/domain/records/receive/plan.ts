import { dequal } from 'dequal';
import type { MatchSummary } from '../../club/summary.ts';
import { currentMatchId, hashId } from '../../core/ids.ts';
import { type Match, setupOf } from '../../core/match.ts';
import { extendMatch, isEnteredAlike, mergeMatch } from '../../core/merge.ts';
import { mergePlayer, type Player } from '../../core/player.ts';
import { appendEvents, type Seconds } from '../../core/record.ts';
import { openChoice } from '../../core/versions.ts';
import { type Merge, mergeRecord } from '../changes.ts';
import { heldIds, type ImportLog } from '../import-log.ts';
import {
  byId,
  KIND_NAMES,
  type KindName,
  mergeRecords,
  RECORD_KINDS,
  type RecordOf,
  type Records,
  recordsBy,
  someRecords,
  summaryOf,
} from '../kinds.ts';
import { playersAsShown } from '../link-contents.ts';
import { alignPlayers } from './align-players.ts';
import { SAME_DAY } from './duplicates.ts';
import type { Incoming, MergeAnswers, MergeReport } from './incoming.ts';
import { isDeletedByUndo, keptFromUndo, type MatchesBeforeAndAfter } from './kept-from-undo.ts';
import { joinSameRows, sameRows } from './same-rows.ts';
import { findUnknownPlayers, localIds, type UnknownPlayer } from './unknown-players.ts';

/** The matches that may be incoming ones: by their ids, by their rows, or by being of the same day. */
export function matchIdsFor(
  incoming: Records,
  own: readonly MatchSummary[],
  imports: readonly ImportLog[],
): string[] {
  const spanOf = (at: Seconds): number => Math.floor(at / SAME_DAY);
  const spans = new Set(incoming.match.map((one) => spanOf(setupOf(one).playedAt)));
  const near = own.flatMap(({ id, playedAt }) =>
    [-1, 0, 1].some((by) => spans.has(spanOf(playedAt) + by)) ? id : [],
  );
  const ids = incoming.match.flatMap(({ id }) =>
    id.includes('~') ? [currentMatchId(id, () => false), hashId(id)] : id,
  );
  return [...new Set([...ids, ...near, ...sameRows(imports, incoming.import).flat()])];
}

function lineupOf(match: Match): string[] {
  return setupOf(match).sides.flat();
}

function seatedOnBoth(own: readonly Match[], incoming: readonly Match[]): Set<string> {
  const known = byId(own);
  return new Set(
    incoming.flatMap((match) => {
      const ours = known.get(match.id);
      const seated = ours ? lineupOf(ours) : [];
      return ours ? lineupOf(match).filter((id, seat) => id === seated[seat]) : [];
    }),
  );
}

/** Of a link's players, those who are new here. None of them is joined to one who is not. */
function newcomers(
  players: readonly Player[],
  lineups: string[][],
  own: Map<string, Player>,
  asGuests?: boolean,
): Player[] {
  const unknown = lineups.map((ids) => ids.filter((id) => !own.has(id)));
  return playersAsShown(byId(players), unknown, asGuests);
}

/** The incoming records under this device's ids, and the players as they would be. */
function translate({ source, incoming, own, lineups, asGuests }: Incoming): {
  records: Records;
  unknownPlayers: UnknownPlayer[];
  players: Map<string, Player>;
} {
  const ownPlayers = byId(own.player);
  const ids = localIds(incoming.player, ownPlayers, seatedOnBoth(own.match, incoming.match));
  const idFor = (id: string): string => ids.get(id) ?? id;
  const mapped =
    ids.size === 0
      ? incoming
      : recordsBy((kind) => incoming[kind].map((log) => RECORD_KINDS[kind].mapPlayers(log, idFor)));
  const ownIds = new Set(own.match.map(({ id }) => id));
  const match = mapped.match.map((one) => {
    // A link that holds a copy beside its original comes from somebody who kept both.
    const isKeptBeside = (): boolean => mapped.match.some(({ id }) => one.id.startsWith(`${id}~`));
    const id = currentMatchId(one.id, (kept) => ownIds.has(kept) || isKeptBeside());
    return id === one.id ? one : { ...one, id };
  });

  const theirLineups = match.map(lineupOf);
  const records =
    source === 'link'
      ? someRecords({ match, player: newcomers(mapped.player, theirLineups, ownPlayers, asGuests) })
      : { ...mapped, match };
  const players = new Map(ownPlayers);
  for (const player of records.player) {
    players.set(player.id, mergePlayer(players.get(player.id), player));
  }
  const unknownPlayers = findUnknownPlayers({
    all: players,
    own: ownPlayers,
    theirs: byId(mapped.player),
    sameId: new Map([...ids].map(([sent, id]) => [id, sent])),
    ownLineups: lineups,
    theirLineups,
  });
  return { records, unknownPlayers, players };
}

/** The one question to ask before the records are taken in. */
export function unknownPlayersIn(received: Incoming): UnknownPlayer[] {
  return translate(received).unknownPlayers;
}

export function preselectedAnswers(unknownPlayers: readonly UnknownPlayer[]): Map<string, string> {
  return new Map(
    unknownPlayers.flatMap(({ id, preselected }) => (preselected ? [[id, preselected]] : [])),
  );
}

/** The changes that take in a link or a backup. Taking it in again changes nothing. */
export function planIncoming(
  received: Incoming,
  answers: MergeAnswers,
  now: Seconds,
): { changes: Merge[]; report: MergeReport } {
  const { source, own, rulesFor } = received;
  const { records, unknownPlayers, players } = translate(received);

  const joined: Player[] = [];
  const taken = new Set<string>();
  for (const { id, candidates } of unknownPlayers) {
    const [player, into] = [players.get(id), answers.get(id)];
    if (!player || !into || taken.has(into) || !candidates.some((one) => one.id === into)) continue;
    taken.add(into);
    // The newcomer joins the own player, whose name and standing stay as they are.
    const merged = appendEvents(player, [{ type: 'merged', into }], now);
    players.set(id, merged);
    joined.push(merged);
  }

  const ownMatches = byId(own.match);
  const match = records.match.map((one) => {
    const known = ownMatches.get(one.id);
    return known ? alignPlayers(one, known, players) : one;
  });
  const sent = mergeRecords([{ ...records, match }, someRecords({ player: joined })], rulesFor);
  const whole = mergeRecords([sent, joinSameRows(own, sent, players, rulesFor, now)], rulesFor);
  const held = heldIds(
    mergeRecords(
      [own, whole].map((all) => someRecords({ import: all.import })),
      rulesFor,
    ).import,
    'matches',
  );

  const changes: Merge[] = [];
  const fresh = Object.fromEntries(KIND_NAMES.map((kind) => [kind, 0])) as MergeReport['fresh'];
  const report: MergeReport = {
    added: 0,
    updated: 0,
    unchanged: 0,
    deleted: 0,
    contested: [],
    fresh,
  };

  const mergedMatch = (known: Match | undefined, incoming: Match): Match => {
    let merged = mergeMatch(known, incoming, rulesFor);
    // Undoing an import takes away no match that another source holds.
    const isHeld = held.has(incoming.id) || (source === 'link' && !isDeletedByUndo(incoming));
    if (isHeld && isDeletedByUndo(merged)) {
      merged = extendMatch(merged, [{ type: 'restored', at: now }], rulesFor);
    }
    if (!known) return merged;
    if (isEnteredAlike(known, merged)) {
      report.unchanged += 1;
      const isDeleted = (one: Match): boolean =>
        summaryOf('match', one, rulesFor).standing === 'deleted';
      if (source === 'link' && isDeleted(known)) report.deleted += 1;
      // A link's copy lacks text, so it never replaces an equal one.
      return source === 'link' ? known : merged;
    }
    if (openChoice(merged, rulesFor).length > 0) report.contested.push(merged.id);
    else report.updated += 1;
    return merged;
  };

  const take = <K extends KindName>(kind: K): void => {
    const stored = byId<RecordOf<K>>(own[kind]);
    for (const incoming of whole[kind]) {
      const known = stored.get(incoming.id);
      const merged =
        kind === 'match'
          ? (mergedMatch(known as Match | undefined, incoming as Match) as RecordOf<K>)
          : RECORD_KINDS[kind].merge(known, incoming, rulesFor);
      if (dequal(merged, known)) continue;
      changes.push(mergeRecord(kind, merged));
      if (!known && summaryOf(kind, merged, rulesFor).standing !== 'deleted') fresh[kind] += 1;
    }
  };
  KIND_NAMES.forEach(take);
  const around = (): MatchesBeforeAndAfter => {
    const existing = (all: Iterable<Match>): Match[] =>
      [...all].filter((one) => summaryOf('match', one, rulesFor).standing !== 'deleted');
    const merged = changes.flatMap((change) => (change.kind === 'match' ? change.record : []));
    const after = existing(byId([...own.match, ...merged]).values());
    return { lineups: received.lineups, before: existing(own.match), after };
  };
  changes.push(...keptFromUndo(own, sent, around, now));
  fresh.player -= joined.length;
  return { changes, report: { ...report, added: fresh.match } };
}
