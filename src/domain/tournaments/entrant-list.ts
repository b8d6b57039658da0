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

const BULLET = /^(?:\d{1,3}[.)]|[-*•])\s+/;
// A Japanese keyboard types the full-width signs, and no spaces around them.
const PARTNERS = /\s[&+]\s|[＆＋\t]/;

/**
 * A comma separates players only after a team's name, so that "Virtanen, Aino" is one person.
 * A name that `isWhole` knows is never taken apart, and only such a name makes a team of one.
 */
function splitLine(line: string, isWhole: (name: string) => boolean): NamedLineup {
  const split = (text: string, by: RegExp): string[] =>
    isWhole(text) ? [text] : text.split(by).filter((part) => part.trim() !== '');
  const text = isWhole(line) ? line : line.replace(BULLET, '');
  const [, name = '', rest = ''] = /^(.+)[:：](.*)$/.exec(text) ?? [];
  const members = split(rest, PARTNERS).flatMap((part) => split(part, /[,，、]/));
  const isTeam = members.length > 1 || isWhole(rest);
  if (isTeam && !isWhole(text)) return { name, players: members };
  return { name: null, players: split(text, PARTNERS) };
}

/**
 * Reads one entrant a line: "Aino", "Aino & Ben" or "Pinheads: Aino, Ben". `size` is how many
 * players an entrant may have, and `present` those who have entered already. `members` are
 * the club's names, which may hold the very signs that otherwise make a team. The line of one of
 * `picked` is that line-up, whatever it holds.
 */
export function parseEntrantList(
  text: string,
  size: { min: number; max: number },
  present: readonly NamedLineup[] = [],
  members: readonly string[] = [],
  picked: readonly NamedLineup[] = [],
): ReadList {
  const pickedNames = picked.flatMap(({ players }) => players);
  const whole = new Set([...(size.min > 1 ? [] : members), ...pickedNames].map(nameKey));
  const byLine = new Map(picked.map((lineup) => [makeEntrantList([lineup]), lineup]));
  const people = new Set(present.flatMap(({ players }) => players.map(nameKey)));
  const teams = new Set(present.flatMap(({ name }) => (name === null ? [] : nameKey(name))));
  const lineups: NamedLineup[] = [];

  for (const [index, raw] of text.split(/\r\n?|\n/).entries()) {
    const line = index + 1;
    const typed =
      byLine.get(raw.trim()) ?? splitLine(raw.trim(), (name) => whole.has(nameKey(name)));
    if (typed.players.length === 0) continue;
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
      return { ok: false, code: 'size', line, text: raw.trim(), players: players.length };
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
