import type { Club } from '../club/club.ts';
import type { TypedSeat } from '../core/find-player.ts';
import { labelOf, nameKey } from '../core/names.ts';
import { makeEntrantList, type NamedLineup } from './entrant-list.ts';
import type { Lineup } from './tournament.ts';

/** A list of entrants as it stands in a form. */
export interface EntrantDraft {
  text: string;
  /** The lines that were picked or cloned. While they stay as they are, they are not parsed. */
  picked: NamedLineup[];
  /** The player that a name in the text stands for, where the user has said so. */
  people: [name: string, id: string][];
  /** The names that are guests' if they are new. */
  guests?: string[];
  /** What the user has said about the columns of a pasted table, and about the way pairs are written. */
  reading?: {
    header?: string;
    columns?: (string | null)[];
    pairs?: [question: string, isSeveral: boolean][];
  };
}

export interface SeatedLineup {
  name: string | null;
  seats: TypedSeat[];
}

export const NO_ENTRANTS: EntrantDraft = { text: '', picked: [], people: [] };

/** Adds lines for these people, leaving out any who have been deleted. */
export function withPicked(
  draft: EntrantDraft,
  club: Club,
  lineups: readonly Lineup[],
): EntrantDraft {
  const people = [...draft.people];
  const added = lineups.flatMap(({ name, players }): NamedLineup[] => {
    const members = players
      .flatMap((id) => club.memberOf.get(id) ?? [])
      .filter(({ status }) => status !== 'deleted');
    for (const member of members) people.push([labelOf(member), member.id]);
    return members.length > 0 ? [{ name, players: members.map(labelOf) }] : [];
  });
  return {
    ...draft,
    text: `${draft.text.trimEnd()}\n${makeEntrantList(added)}\n`.trimStart(),
    picked: [...draft.picked, ...added],
    people,
  };
}

export function withAnswer(draft: EntrantDraft, name: string, id: string): EntrantDraft {
  return { ...draft, people: [...draft.people, [name, id]] };
}

/** Gives each name the id that it was picked with. A label such as "Anna (2)" needs no picking. */
export function seatedLineups(
  { people, guests = [] }: EntrantDraft,
  { members, memberOf }: Club,
  lineups: readonly NamedLineup[],
): SeatedLineup[] {
  const labels = members
    .filter((member) => labelOf(member) !== member.name)
    .map((member): [string, string] => [labelOf(member), member.id]);
  const ids = new Map(
    [...labels, ...people]
      .filter(([, id]) => memberOf.get(id)?.status !== 'deleted')
      .map(([name, id]) => [nameKey(name), memberOf.get(id)?.id ?? id]),
  );
  const guestKeys = new Set(guests.map(nameKey));
  const seatFor = (name: string): TypedSeat => {
    const id = ids.get(nameKey(name));
    const guest = guestKeys.has(nameKey(name));
    return { name, ...(id !== undefined && { id }), ...(guest && { guest }) };
  };
  return lineups.map(({ name, players }) => ({ name, seats: players.map(seatFor) }));
}
