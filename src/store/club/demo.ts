import { type Club, isDemoMatch } from '../../domain/club/club.ts';
import { type DemoPlay, demoClub } from '../../domain/club/demo.ts';
import { withColours } from '../../domain/core/colours.ts';
import { isDemo } from '../../domain/core/player.ts';
import { appendEvents } from '../../domain/core/record.ts';
import { type Result, refuse } from '../../domain/core/result.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import { heldBy } from '../../domain/records/without-demo.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { newId, now } from '../clock-and-ids.ts';
import { loadRules, rulesFor } from '../rules.ts';
import { commitOrFail } from '../saving/commit.ts';
import { appStore } from '../state.ts';
import { readClub } from './club.ts';

async function writeDemo(changes: readonly Change[]): Promise<Result<null, WriteProblem>> {
  const written = await commitOrFail(changes);
  if (written.ok) await readClub();
  return written;
}

/** Its matches are not filed, so that they stay out of the lobby and of History. */
export async function addDemo(
  names: readonly string[],
  plays: ReadonlyMap<string, DemoPlay>,
): Promise<Result<null, WriteProblem>> {
  await loadRules([...plays.keys()]).catch(() => undefined);
  const games = [...plays].flatMap(([game, play]) => {
    const rules = rulesFor(game);
    return rules ? { rules, play } : [];
  });
  if (games.length < plays.size) return refuse('notSaved');
  const { players, views } = demoClub(names, games, { now: now(), random: Math.random, newId });
  const player = withColours(new Map(), players);
  return writeDemo(mergeAll({ player, match: views.map(({ match }) => match) }));
}

/** Erases the demo people and the games between them. Other games, and tournaments, stay whole. */
export function removeDemo(club: Club): Promise<Result<null, WriteProblem>> {
  const held = heldBy(appStore.getState().tournaments?.values());
  const going = new Set(
    club.matches.filter(
      (match) => match.standing !== 'playing' && isDemoMatch(club, match) && !held.holds(match),
    ),
  );
  const needed = new Set(
    [...club.matches, ...club.practice]
      .flatMap((match) => (going.has(match) ? [] : match.sides.flat()))
      .concat(held.players),
  );
  const people = club.members
    .filter(({ demo }) => demo)
    .flatMap(({ records }) => records.filter(isDemo));
  const deleted = people
    .filter(({ id }) => needed.has(id))
    .map((player) => appendEvents(player, [{ type: 'deleted' }], now()));
  return writeDemo([
    ...[...going].map(({ id }): Change => ({ type: 'erase', kind: 'match', id })),
    ...people
      .filter(({ id }) => !needed.has(id))
      .map(({ id }): Change => ({ type: 'erase', kind: 'player', id })),
    ...mergeAll({ player: deleted }),
  ]);
}
