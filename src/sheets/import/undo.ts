import { type Member, seedOf } from '../../club/club.ts';
import { changeMember } from '../../club/directory.ts';
import { exists } from '../../club/summary.ts';
import type { PlayerChange } from '../../core/player.ts';
import type { Seconds } from '../../core/record.ts';
import { appendEvents } from '../../core/record.ts';
import type { ClubWithTournaments } from '../../tournaments/in-club.ts';
import { type TournamentChange, withChanges } from '../../tournaments/tournament.ts';
import { foldTournament, type TournamentView } from '../../tournaments/view.ts';
import type { Traces } from '../import-log.ts';
import type { Writes } from './plan.ts';
import { statusChanges } from './plan-players.ts';

export interface UndoPlan extends Omit<Writes, 'matches'> {
  /** The ids of the matches to delete. */
  matches: string[];
  /** The names of the players that go. */
  leaving: string[];
  /** The names of the players and tournaments that stay, because other games need them. */
  kept: string[];
}

/** The tournament with the import taken out of it; null if a match of its own would then be void. */
function undone(
  view: TournamentView,
  change: TournamentChange,
  going: ReadonlySet<string>,
  now: Seconds,
): TournamentView | null {
  const matches = view.surroundings.matches.filter(({ id }) => !going.has(id));
  const after = foldTournament(withChanges(view.log, [change], now), {
    ...view.surroundings,
    matches,
  });
  const wasVoid = new Set(view.voided.map(({ id }) => id));
  const needed = after.deleted ? matches : after.voided.filter(({ id }) => !wasVoid.has(id));
  return needed.length > 0 ? null : after;
}

/** Takes back all that an import did, except what has been built on since. */
export function planUndo(club: ClubWithTournaments, traces: Traces, now: Seconds): UndoPlan {
  const going = new Set(traces.matches);
  const plan: UndoPlan = { players: [], matches: [], tournaments: [], leaving: [], kept: [] };
  const views = new Map(club.tournaments);
  const changes: [string, TournamentChange][] = [
    ...traces.tournaments.map((id): [string, TournamentChange] => [id, { type: 'deleted' }]),
    ...traces.amended.map(({ tournament, events }): [string, TournamentChange] => [
      tournament,
      { type: 'retracted', targets: events },
    ]),
  ];
  for (const [id, change] of changes) {
    const view = views.get(id);
    if (!view || view.deleted) continue;
    const after = undone(view, change, going, now);
    if (after) plan.tournaments.push(after.log);
    else plan.kept.push(view.settings.name);
    views.set(id, after ?? view);
  }

  const needed = new Set<Member | undefined>();
  const need = (ids: readonly string[]): void => {
    for (const id of ids) needed.add(club.memberOf.get(id));
  };
  for (const match of [...club.matches, ...club.practice].filter(exists)) {
    if (going.has(match.id)) plan.matches.push(match.id);
    else match.sides.forEach(need);
  }
  for (const { deleted, entrants } of views.values()) {
    for (const { players } of deleted ? [] : entrants) need(players);
  }

  const changed = new Map<string, Member>();
  const change = (id: string, wanted: (member: Member) => PlayerChange[]): void => {
    const known = club.memberOf.get(id);
    if (!known) return;
    for (const one of wanted(known)) {
      const member = changed.get(known.id) ?? known;
      changed.set(known.id, { ...member, records: changeMember(member, one, now) });
    }
  };
  for (const { player, game, before, after } of traces.seeds) {
    change(player, (member) =>
      seedOf(member, game) === after ? [{ type: 'seeded', game, rating: before }] : [],
    );
  }
  const created = new Set(traces.players);
  for (const { player, before, after } of traces.statuses) {
    if (!created.has(player))
      change(player, ({ status }) => (status === after ? statusChanges(after, before) : []));
  }
  for (const id of created) {
    change(id, (member) => {
      if (member.status === 'deleted') return [];
      // One who has been merged with an earlier member is that member now.
      const stays = needed.has(member) || member.records.some((record) => !created.has(record.id));
      (stays ? plan.kept : plan.leaving).push(member.name);
      return stays ? [] : [{ type: 'deleted' }];
    });
  }

  plan.players = [...changed.values()].flatMap(({ records }) => records);
  if (traces.k?.after === club.settings.k) {
    plan.club = appendEvents(club.settingsLog, [{ type: 'kSet', k: traces.k.before }], now);
  }
  return plan;
}
