import { type Member, seedOf } from '../../../club/club.ts';
import { changeMember } from '../../../club/directory.ts';
import { listedStatus, statusChanges } from '../../../club/listed-status.ts';
import type { SettingChange } from '../../../club/settings.ts';
import { exists, type MatchSummary, summarise } from '../../../club/summary.ts';
import { type Attempt, playersWithPractice } from '../../../core/attempt.ts';
import { foldMatch, type MatchView } from '../../../core/fold.ts';
import { append, isImported, logsOf, type MatchChange } from '../../../core/match.ts';
import type { Player, PlayerChange } from '../../../core/player.ts';
import { appendEvents, type Seconds } from '../../../core/record.ts';
import type { PlannedChange } from '../../../records/changes.ts';
import { appendToMatch, mergeAll } from '../../../records/changes.ts';
import {
  effectsOf,
  heldIds,
  type ImportedEvent,
  type ImportLog,
  isUndone,
  oldestFirst,
  type RowCorrection,
  undoneIds,
} from '../../../records/import-log.ts';
import { addTo } from '../../../records/import-sources.ts';
import { byId } from '../../../records/kinds.ts';
import type { ClubWithTournaments } from '../../../tournaments/in-club.ts';
import { type TournamentChange, withChanges } from '../../../tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../../tournaments/view.ts';
import { revertCorrections } from './undo-corrections.ts';

export interface UndoContext {
  club: ClubWithTournaments;
  imports: readonly ImportLog[];
  /** At least those of `matchesTouchedBy`. */
  logs: ReadonlyMap<string, MatchView>;
  attempts: readonly Attempt[];
  now: Seconds;
}

/** What the user is shown before an undo is what it then does. */
export interface UndoPlan {
  changes: PlannedChange[];
  /** The matches that go, and the corrected ones as they will be again. */
  removed: MatchSummary[];
  reverted: MatchSummary[];
  /** How many of its matches stay, because another import or a game of their own holds them. */
  held: number;
  /** The players and the tournaments that go. */
  leaving: Member[];
  tournaments: TournamentView[];
  /** The names of the players and tournaments that stay, because something else needs them. */
  kept: string[];
}

export function matchesTouchedBy(log: ImportLog): string[] {
  const { matches, held, replaced } = effectsOf(log);
  return [...matches, ...held, ...replaced.map(({ match }) => match)];
}

/** The import that is undone, and what is left of those that were undone while it held their records. */
interface UndoJob extends UndoContext {
  id: string;
  own: ImportedEvent;
  earlier: ImportedEvent[];
  /** Every import, as they will be once this one is undone. */
  remaining: ImportLog[];
  plan: UndoPlan;
}

function undoMatches({ id, own, earlier, remaining, club, logs, now, plan }: UndoJob): Set<string> {
  const made = new Set([own, ...earlier].flatMap(({ matches }) => matches));
  const [held, stored] = [
    heldIds(remaining, 'matches'),
    new Map(club.matches.map((one) => [one.id, one])),
  ];
  const corrections = new Map<string, RowCorrection[]>();
  for (const one of [own, ...earlier.toReversed()].flatMap((all) => all.corrections)) {
    if (corrections.has(one.match) || own.corrections.includes(one))
      addTo(corrections, one.match, one);
  }
  const change = (view: MatchView, changes: MatchChange[]): void => {
    plan.changes.push(appendToMatch(view.match, changes, now));
  };

  for (const matchId of new Set([...own.matches, ...own.held])) {
    const [match, view] = [stored.get(matchId), logs.get(matchId)];
    if (!match || !view || !exists(match)) continue;
    const isOnlyImported = made.has(matchId) && logsOf(view.match).every(isImported);
    if (isOnlyImported && !held.has(matchId)) {
      change(view, [{ type: 'deleted', import: id }]);
      plan.removed.push(match);
      continue;
    }
    if (made.has(matchId)) plan.held += 1;
    const edits = revertCorrections(club, view, corrections.get(matchId) ?? []);
    if (edits.length === 0) continue;
    change(view, edits);
    plan.reverted.push(summarise(foldMatch(view.rules, append(view.match, edits, now))));
  }

  const going = new Set(plan.removed.map((match) => match.id));
  for (const { match: matchId, by } of own.replaced) {
    const [match, view] = [stored.get(matchId), logs.get(matchId)];
    if (!match || !view?.deleted || !going.has(by)) continue;
    change(view, [{ type: 'restored' }]);
    plan.reverted.push(match);
  }
  return going;
}

/** The tournament with the import taken out of it; null if a match of its own would then be void. */
function undone(
  view: TournamentView,
  change: TournamentChange,
  going: ReadonlySet<string>,
  now: Seconds,
): TournamentView | null {
  const matches = view.context.matches.filter(({ id }) => !going.has(id));
  const after = foldTournament(withChanges(view.log, [change], now), {
    ...view.context,
    matches,
  });
  const wasVoid = new Set(view.voided.map(({ id }) => id));
  const needed = after.deleted ? matches : after.voided.filter(({ id }) => !wasVoid.has(id));
  return needed.length > 0 ? null : after;
}

function undoTournaments(undoing: UndoJob, going: ReadonlySet<string>): TournamentView[] {
  const { own, earlier, remaining, club, now, plan } = undoing;
  const views = new Map(club.tournaments);
  const held = heldIds(remaining, 'tournaments');
  const changes = [own, ...earlier.toReversed()].flatMap(({ tournaments, amended }) => [
    ...tournaments.map((id): [string, TournamentChange] => [id, { type: 'deleted' }]),
    ...amended.map(({ tournament, events }): [string, TournamentChange] => [
      tournament,
      { type: 'retracted', targets: events },
    ]),
  ]);
  for (const [id, change] of changes) {
    const view = views.get(id);
    const isDone = (event: TournamentChange | { type: 'created' }): boolean =>
      event.type === 'retracted' &&
      change.type === 'retracted' &&
      `${event.targets}` === `${change.targets}`;
    if (change.type === 'retracted' && change.targets.length === 0) continue;
    if (!view || view.deleted || view.log.events.some(isDone)) continue;
    const after =
      change.type === 'deleted' && held.has(id) ? null : undone(view, change, going, now);
    if (!after) {
      plan.kept.push(view.settings.name);
      continue;
    }
    views.set(id, after);
    plan.changes.push(...mergeAll({ tournament: [after.log] }));
    if (after.deleted) plan.tournaments.push(view);
  }
  return [...views.values()];
}

/** Whoever is in a match or a tournament afterwards, in another file of players, or has practised. */
function stillNeeded(
  { club, remaining, attempts, plan }: UndoJob,
  going: ReadonlySet<string>,
  tournaments: readonly TournamentView[],
): Set<Member | undefined> {
  const ids = [...heldIds(remaining, 'players'), ...playersWithPractice(attempts)];
  const reverted = byId(plan.reverted);
  for (const match of [...club.matches, ...club.practice]) {
    if (going.has(match.id) || (!exists(match) && !reverted.has(match.id))) continue;
    for (const side of (reverted.get(match.id) ?? match).sides) ids.push(...side);
  }
  for (const { deleted, entrants } of tournaments) {
    for (const { players } of deleted ? [] : entrants) ids.push(...players);
  }
  return new Set(ids.map((id) => club.memberOf.get(id)));
}

function undoPlayers(undoing: UndoJob, needed: ReadonlySet<Member | undefined>): Player[] {
  const { own, earlier, club, now, plan } = undoing;
  const changed = new Map<string, Member>();
  const change = (id: string, wanted: (member: Member) => PlayerChange[]): void => {
    const known = club.memberOf.get(id);
    if (!known) return;
    for (const one of wanted(known)) {
      const member = changed.get(known.id) ?? known;
      changed.set(known.id, { ...member, records: changeMember(member, one, now) });
    }
  };
  for (const { player, game, before, after } of own.seeds) {
    change(player, (member) =>
      seedOf(member, game) === after ? [{ type: 'seeded', game, rating: before }] : [],
    );
  }
  for (const { player, before, after } of own.statuses) {
    if (own.players.includes(player)) continue;
    change(player, (member) =>
      listedStatus(member) === after ? statusChanges(member, before) : [],
    );
  }
  const created = new Set([own, ...earlier].flatMap(({ players }) => players));
  const onlyImported = undoneIds(undoing.remaining, 'players');
  for (const id of created) {
    change(id, (member) => {
      if (member.status === 'deleted' || plan.leaving.includes(member)) return [];
      // One who has been merged with an earlier member is that member now.
      const stays =
        needed.has(member) || member.records.some((record) => !onlyImported.has(record.id));
      if (stays) plan.kept.push(member.name);
      else plan.leaving.push(member);
      return stays ? [] : [{ type: 'deleted' }];
    });
  }
  return [...changed.values()].flatMap(({ records }) => records);
}

/** Takes back all that an import did, except what another source holds or later play needs. */
export function planUndo(log: ImportLog, context: UndoContext): UndoPlan {
  const { club, imports, now } = context;
  const own = effectsOf(log);
  const others = imports.filter(({ id }) => id !== log.id);
  const remaining = [
    ...others,
    appendEvents(log, [{ type: 'undone', deletions: [] as string[] }], now),
  ];
  const holds = new Set([...own.held, ...own.heldPlayers, ...own.heldTournaments]);
  const earlier = oldestFirst(others.filter(isUndone)).filter((one) =>
    [one.matches, one.held, one.players, one.tournaments].some((ids) =>
      ids.some((id) => holds.has(id)),
    ),
  );
  const lists = { removed: [], reverted: [], leaving: [], tournaments: [], kept: [] };
  const plan: UndoPlan = { changes: [], held: 0, ...lists };
  const undoing: UndoJob = { ...context, id: log.id, own, earlier, remaining, plan };

  const going = undoMatches(undoing);
  const tournaments = undoTournaments(undoing, going);
  const player = undoPlayers(undoing, stillNeeded(undoing, going, tournaments));
  const gone = new Set([...plan.leaving, ...plan.tournaments].map(({ id }) => id));
  const deletions = [...player, ...tournaments.map((view) => view.log)].flatMap(({ id, events }) =>
    gone.has(id) ? (events.at(-1)?.id ?? []) : [],
  );
  const settings: SettingChange[] = [];
  if (own.k?.after === club.settings.k) settings.push({ type: 'kSet', k: own.k.before });
  if (own.start?.after === club.settings.start) {
    settings.push({ type: 'startSet', rating: own.start.before });
  }
  const records = mergeAll({
    player,
    club: settings.length > 0 ? [appendEvents(club.settingsLog, settings, now)] : [],
    import: [appendEvents(log, [{ type: 'undone', deletions }], now)],
  });
  return { ...plan, changes: plan.changes.concat(records), kept: [...new Set(plan.kept)] };
}
