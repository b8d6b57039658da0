import { once } from 'es-toolkit';
import { compareText } from './content.ts';
import { labelOf } from './names.ts';
import { numberNamesakes } from './namesakes.ts';
import { type Player, personOf, playerName } from './player.ts';

type Lineups = readonly (readonly string[])[];

/** Whether anybody of one group has shared a match with anybody of another. */
export function playedTogether(
  lineups: Iterable<Lineups[number]>,
): (a: readonly string[], b: readonly string[]) => boolean {
  // Most clubs have no merges, and never ask.
  const matchesOf = once(() => {
    const found = new Map<string, Lineups[number][]>();
    for (const lineup of lineups) {
      for (const id of lineup) found.get(id)?.push(lineup) ?? found.set(id, [lineup]);
    }
    return found;
  });
  return (a, b) =>
    a.some((id) =>
      matchesOf()
        .get(id)
        ?.some((lineup) => b.some((other) => lineup.includes(other))),
    );
}

/**
 * Maps each player id to the id that stands for that person. Merged players are one person, unless
 * they share a match. It is derived, so the order of merges cannot matter.
 */
export function resolveIdentities(
  players: Iterable<Player>,
  lineups: Iterable<Lineups[number]>,
): Map<string, string> {
  const sorted = [...players].sort((a, b) => compareText(a.id, b.id));
  const known = new Map(sorted.map((player) => [player.id, player]));
  const people = new Map(sorted.map((player) => [player, [player.id]]));
  const met = playedTogether(lineups);
  const join = (player: Player, into: Player): boolean => {
    const [ids, others] = [people.get(player), people.get(into)];
    if (!ids || !others || player === into || met(ids, others)) return false;
    others.push(...ids);
    return people.delete(player);
  };

  for (const player of sorted) join(player, personOf(known, player.id) ?? player);

  return new Map([...people].flatMap(([person, ids]) => ids.map((id) => [id, person.id])));
}

/** The names to show for one match. Two who were merged elsewhere, but met here, keep their own. */
export function namesInMatch(
  known: ReadonlyMap<string, Player>,
  sides: Lineups,
): (string | undefined)[][] {
  const people = sides.flat().map((id) => personOf(known, id));
  const shownFor = (id: string): Player | undefined => {
    const person = personOf(known, id);
    return people.indexOf(person) === people.lastIndexOf(person) ? person : known.get(id);
  };
  const numbers = numberNamesakes(sides.flat().flatMap((id) => shownFor(id) ?? []));
  return sides.map((ids) =>
    ids
      .map(shownFor)
      .map(
        (shown) => shown && labelOf({ name: playerName(shown), namesake: numbers.get(shown.id) }),
      ),
  );
}
