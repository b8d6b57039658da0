import { compareText } from '../../../core/content.ts';
import { hashId } from '../../../core/ids.ts';
import { nameKey } from '../../../core/names.ts';
import { ok } from '../../../core/result.ts';
import { isDistinct } from '../../../core/schemas.ts';
import type { TournamentRefusal } from '../../../tournaments/decision.ts';
import type { NamedLineup } from '../../../tournaments/entrant-list.ts';
import type { NewEntrant } from '../../../tournaments/entries.ts';
import type { Lineup } from '../../../tournaments/tournament.ts';
import type { TournamentView } from '../../../tournaments/view.ts';
import { PLAYER_IDS } from '../fields.ts';
import { makeLineups, parseLineup } from '../lineup.ts';
import { isPlaceholder } from '../words.ts';
import type { ImportJob, ImportTeam } from './job.ts';
import type { ImportedPerson, PlayerResolver } from './resolve-players.ts';
import type { PlannedRow } from './row.ts';

/** A side or an entrant as the file has it. */
export interface WrittenTeam extends NamedLineup {
  /** The field of the whole, and that of each player. */
  field: string;
  fields: string[];
  /** The row of each player, in a match of several rows. */
  rows?: PlannedRow[];
  /** Its names head the column, whose cells hold something else. */
  isHeader?: boolean;
  /** Its players' ids, where it was written as the name of a tournament's team. */
  members?: string[];
}

/** From one cell for the whole team, or from one for each player; with both, the first is its name. */
export function writtenTeam(
  { pairs }: Pick<ImportJob, 'pairs'>,
  row: PlannedRow,
  whole: string,
  seats: readonly string[],
): WrittenTeam {
  // An export has quoted the names that could be taken for something else.
  const textOf = (field: string): string => {
    const text = row.text(field);
    return isPlaceholder(text) && !row.isExported ? '' : text;
  };
  const fields = seats.filter(textOf);
  const [field] = fields;
  if (field) return { field, fields, name: textOf(whole) || null, players: fields.map(textOf) };
  const lineup = row.isExported ? parseLineup(textOf(whole)) : pairs.lineup(textOf(whole));
  return {
    ...lineup,
    field: row.fieldAmong(whole, ...seats) ?? whole,
    fields: lineup.players.map(() => whole),
  };
}

/** Among a tournament's entrants, "Aino Virtanen, Ben Koski" may be a pair or two entrants. */
function listsSeveral(people: PlayerResolver, text: string): boolean {
  if (!text.includes(',') || people.knows(text)) return false;
  const parts = text.split(',').map((part) => part.trim());
  return parts.length > 2 || parts.every((part) => part.includes(' ') || people.knows(part));
}

/** Undefined if a name fails, or if somebody is in the row twice. */
export function findTeams(
  { people }: ImportJob,
  row: PlannedRow,
  written: readonly WrittenTeam[],
): ImportTeam[] | undefined {
  const given = row.ids(PLAYER_IDS);
  // Once somebody has been added or taken out by hand, the ids no longer line up.
  const ids = given.length === written.flatMap(({ players }) => players).length ? given : [];
  const seated: ImportedPerson[] = [];
  const shown = new Map<string, NamedLineup[]>();

  const teams = written.map((team): ImportTeam => {
    const { name: typed, players, field, fields, rows, members } = team;
    const isShown = !rows && !team.isHeader;
    const name = typed === null ? null : (row.name(field, typed) ?? null);
    const found = players.flatMap((text, seat) => {
      const [id, own = field, at = row] = [ids.shift(), fields[seat], rows?.[seat]];
      if (!id && own === 'Entrants' && listsSeveral(people, text))
        return row.fail(own, 'comma', text) ?? [];
      const member = people.withId(members?.[seat]);
      const person = member ? ok(member) : people.find(text, id);
      if (!person.ok) return at.fail(own, person.code, text) ?? [];
      const twice = row.parts.length > 0 ? 'twiceInMatch' : 'samePerson';
      if (seated.includes(person.value)) at.fail(own, twice, person.value.member.name);
      seated.push(person.value);
      if (isShown) row.show(own, person.value.member.name);
      return person.value;
    });
    const isList = written.length > 2 || field === 'Players';
    if (isShown && fields.every((own) => own === field) && (name || found.length > 1 || isList)) {
      const lineup = { name, players: found.map(({ member }) => member.name) };
      shown.set(field, [...(shown.get(field) ?? []), lineup]);
    }
    return { name, people: found };
  });
  for (const [field, lineups] of shown) row.show(field, makeLineups(lineups));
  if (!isDistinct(teams.flatMap(({ name }) => name ?? []))) row.fail(null, 'sameTeamName');
  return row.isSound ? teams : undefined;
}

export function lineupOf({ name, people }: ImportTeam): Lineup {
  return { name, players: people.map(({ id }) => id) };
}

/** With an id from the names, as in format 1, so that two phones that import one file agree on it. */
export function entrantOf(team: ImportTeam): NewEntrant {
  const keys = team.people.map(({ member }) => hashId(nameKey(member.name)));
  return { ...lineupOf(team), idFrom: keys.sort(compareText).join() };
}

export function acceptTeams({ people }: ImportJob, teams: readonly ImportTeam[]): void {
  for (const team of teams) for (const person of team.people) people.accept(person);
}

/** The same for the same people in any order, also after a merge. */
export function teamKey({ context }: TournamentView, players: readonly string[]): string {
  return players.map(context.personOf).sort(compareText).join();
}

export function refuseRow(row: PlannedRow, refusal: TournamentRefusal): undefined {
  row.problems.push({ code: 'refused', column: null, details: [], refusal });
  return undefined;
}
