import { checkName, type NameProblem, nameKey } from '../core/names.ts';
import { ok } from '../core/result.ts';

/** A player or a team by name, before anybody has an id. */
export interface NamedLineup {
  players: string[];
  name: string | null;
}

export type ListProblem = { line: number; text: string } & (
  | { code: NameProblem }
  | { code: 'size'; players: number }
);

export type ReadList = { ok: true; value: NamedLineup[] } | ({ ok: false } & ListProblem);

/** With the line of the list that has it. */
export interface ListedLineup extends NamedLineup {
  line: number;
  text: string;
}

/**
 * `size` is how many players an entrant may have, and `present` those who have entered already.
 * `pickedNames` were not typed.
 */
export function checkEntrantList(
  listed: readonly ListedLineup[],
  size: { min: number; max: number },
  present: readonly NamedLineup[],
  pickedNames: readonly string[],
): ReadList {
  const people = new Set(present.flatMap(({ players }) => players.map(nameKey)));
  const teams = new Set(present.flatMap(({ name }) => (name === null ? [] : nameKey(name))));
  const lineups: NamedLineup[] = [];

  for (const { line, text, ...typed } of listed) {
    const names: string[] = [];
    for (const [position, part] of [...typed.players, typed.name].entries()) {
      if (part === null) continue;
      const taken = position < typed.players.length ? people : teams;
      // The label of a namesake can be longer than a name may be.
      const name = pickedNames.includes(part) ? ok(part) : checkName(part, []);
      if (!name.ok) return { ...name, line, text: part.trim() };
      if (taken.has(nameKey(part))) return { ok: false, code: 'duplicate', line, text: name.value };
      taken.add(nameKey(part));
      names.push(name.value);
    }
    const players = names.splice(0, typed.players.length);
    if (players.length < size.min || players.length > size.max) {
      return { ok: false, code: 'size', line, text, players: players.length };
    }
    lineups.push({ players, name: names[0] ?? null });
  }
  return ok(lineups);
}

export function makeEntrantList(lineups: readonly NamedLineup[]): string {
  return lineups
    .map(({ name, players }) => (name === null ? '' : `${name}: `) + players.join(' & '))
    .join('\n');
}
