import { placesFrom } from '../../club/result-draft.ts';
import { sameContent } from '../../core/content.ts';
import { hashId } from '../../core/ids.ts';
import type { Closure, Match, Setup } from '../../core/match.ts';
import { nameKey } from '../../core/names.ts';
import { optionsFor } from '../../tournaments/view.ts';
import { ID, placeField } from '../fields.ts';
import { undoneIds } from '../import-log.ts';
import { isAsExported, questionResult } from './doubts.ts';
import { amendTarget, type Job, type Team } from './job.ts';
import { readMatch, sideFieldsIn, type WrittenMatch } from './match-row.ts';
import { placeMatches } from './place-matches.ts';
import type { PlannedRow } from './row.ts';
import type { Work } from './table.ts';
import { acceptTeams, findTeams, lineupOf } from './teams.ts';

/** A row that is to become a match. */
export interface Accepted extends WrittenMatch {
  id: string;
  row: PlannedRow;
  teams: Team[];
  sequence: number;
}

/**
 * What makes two rows the same match, however the file was saved. It has names as the file spells
 * them and no time zone, so that neither a rename nor a journey makes a row new. Stored ids are
 * made from it, so it must never change.
 */
function normalised(row: PlannedRow, match: WrittenMatch, keyOf: (name: string) => string): string {
  const { game, date, round, table, sides, outcome } = match;
  return JSON.stringify([
    game.id,
    keyOf(row.text('Event').normalize('NFKC')),
    date ? [date.day, date.time?.seconds ?? null] : null,
    round,
    table,
    sides.map(({ players }) => players.map(keyOf)),
    outcome.sets ?? outcome.scores,
    outcome.places,
  ]);
}

/** Gives a row's match its id, or marks the row as one that is here already. */
function identifier(job: Job): (row: PlannedRow, match: WrittenMatch) => string {
  const known = new Map(job.club.matches.map((match) => [match.id, match]));
  const undone = undoneIds(job.imports, 'matches');
  const copies = new Map<string, number>();
  const keys = new Map<string, string>();
  const keyOf = (name: string): string => {
    if (!keys.has(name)) keys.set(name, nameKey(name));
    return keys.get(name) ?? '';
  };

  return (row, match) => {
    const [exported] = row.ids(ID);
    const content = exported ?? normalised(row, match, keyOf);
    const count = (copies.get(content) ?? 0) + 1;
    copies.set(content, count);
    if (exported && count > 1) row.fail(ID, 'idRepeated');
    let id = exported ?? hashId(`${content} ${count}`);
    // The second copy of a diverged match would count nowhere under its own id.
    if (id.includes('~') && !known.has(id)) id = hashId(id);
    while (undone.has(id) && known.get(id)?.standing === 'deleted') id = hashId(id);

    const stored = known.get(id);
    if (stored && row.isSound) {
      const same = sameContent(stored.scores, match.outcome.scores) || match.forfeiting.length > 0;
      row.skipped = stored.standing === 'deleted' ? 'deleted' : same ? 'known' : 'differs';
    }
    return id;
  };
}

/** In a tournament a side can be written as its team's name alone. */
function spellOutTeams({ target, club }: Job, { sides }: WrittenMatch): void {
  for (const side of sides) {
    const [only, second] = side.players;
    const team = target?.entrants.find(
      ({ name }) => name && !second && nameKey(name) === nameKey(only ?? ''),
    );
    if (!team) continue;
    side.name = team.name;
    side.players = team.players.map((id) => club.memberOf.get(id)?.name ?? '');
  }
}

/** Whether every stage of the chosen tournament is several sets decided on total points. */
function isOnPoints({ target }: Job): boolean {
  if (!target) return false;
  const { format, options, knockoutOptions } = target.settings;
  return [options, (format === 'groups' && knockoutOptions) || options]
    .map(target.surroundings.formatOf)
    .every(({ sets, decidedBy }) => sets > 1 && decidedBy === 'points');
}

function matchOf({ now }: Job, accepted: Accepted, tournament: Partial<Setup> = {}): Match {
  const { id, game, teams, playedAt, sequence, rated, fixture, outcome, forfeiting } = accepted;
  const names = teams.map(({ name }) => name);
  const setup: Setup = {
    game: game.id,
    options: game.rules.defaultOptions,
    sides: teams.map((team) => lineupOf(team).players),
    ...(names.some(Boolean) && { names }),
    playedAt,
    sequence,
    ...(fixture && { fixture }),
    ...tournament,
    rated: rated ?? tournament.rated ?? true,
  };
  // A forfeit part-way keeps its scores, which place the other sides and count in their points.
  const wasPlayed =
    forfeiting.length === 0 || teams.length > 2 || outcome.scores.some((score) => score > 0);
  const ending: Closure[] = wasPlayed ? [{ type: 'recorded', outcome }] : [];
  if (forfeiting.length > 0) ending.push({ type: 'forfeited', sides: forfeiting });
  return {
    id,
    events: [
      { type: 'started', at: now, setup, imported: true },
      ...ending.map((closure) => ({ ...closure, at: now })),
    ],
  };
}

export function* planMatches(job: Job): Work<void> {
  const { rows, target, club } = job;
  const fields = sideFieldsIn(job.options.columns);
  const identify = identifier(job);
  const onPoints = isOnPoints(job);
  const houseRules = [target?.settings.options, target?.settings.knockoutOptions].filter(Boolean);
  // After every match that is here, so that two files of one day keep the order of their import.
  const first = club.matches.reduce((next, { sequence }) => Math.max(next, sequence + 1), 0);
  const accepted: Accepted[] = [];
  for (const [position, row] of rows.entries()) {
    yield position / rows.length;
    const match = readMatch(job, row, fields);
    if (!match) continue;
    const id = identify(row, match);
    if (target && match.game.id !== target.game) row.fail('Game', 'otherGame');
    if (!row.isSound) continue;
    // After the id is made, which must not depend on the tournament that is chosen.
    if (onPoints && !row.text('Winner') && !row.text(placeField(1))) {
      match.outcome.places = placesFrom([match.outcome.scores]);
    }
    if (!isAsExported(row, match.outcome)) questionResult(row, match, houseRules);
    if (!row.isSound) continue;
    if (target) spellOutTeams(job, match);
    const teams = findTeams(job, row, match.sides);
    if (teams) accepted.push({ ...match, id, row, teams, sequence: first + position });
  }

  const placed = target && (yield* placeMatches(target, accepted, job.now));
  if (target && placed) amendTarget(job, target.log, placed.log);
  for (const one of accepted) {
    yield;
    if (!one.row.isSound) continue;
    const fixture = placed?.fixtures.get(one);
    const inTournament = target &&
      fixture && {
        options: optionsFor(target.settings, fixture),
        rated: target.settings.rated,
        fixture: { tournament: target.id, id: fixture.id },
      };
    acceptTeams(job, one.teams);
    job.written.matches.push(matchOf(job, one, inTournament));
    job.traces.matches.push(one.id);
  }
}
