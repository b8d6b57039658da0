import { type Club, isDemoMatch } from '../club/club.ts';
import { type DemoPlay, demoClub } from '../club/demo.ts';
import { appendInOrder } from '../club/log.ts';
import { heldBy } from '../club/without-demo.ts';
import { isDemo } from '../core/player.ts';
import { eraseDemo, putDemo } from '../storage/demo-records.ts';
import { announce } from '../storage/tabs.ts';
import { readClub } from './club.ts';
import { loadRules, rulesFor } from './rules.ts';
import { inTurn, refresh } from './saving.ts';
import { newId, now } from './sources.ts';
import { appStore } from './state.ts';

/** All or nothing. False if it could not be written. */
async function writeDemo(write: () => Promise<void>): Promise<boolean> {
  try {
    await inTurn(write);
  } catch {
    return false;
  }
  announce(null);
  await refresh(null);
  await readClub();
  return true;
}

export function addDemo(
  names: readonly string[],
  plays: ReadonlyMap<string, DemoPlay>,
): Promise<boolean> {
  return writeDemo(async () => {
    await loadRules([...plays.keys()]);
    const games = [...plays].flatMap(([game, play]) => {
      const rules = rulesFor(game);
      return rules ? { rules, play } : [];
    });
    const { players, views } = demoClub(names, games, { now: now(), random: Math.random, newId });
    await putDemo(players, views);
  });
}

/** Erases the demo people and the games between them. Other games, and tournaments, stay whole. */
export function removeDemo(club: Club): Promise<boolean> {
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
  return writeDemo(() =>
    eraseDemo({
      matches: [...going].map(({ id }) => id),
      erased: people.filter((player) => !needed.has(player.id)),
      deleted: people
        .filter((player) => needed.has(player.id))
        .map((player) => appendInOrder(player, { type: 'deleted' } as const, now())),
    }),
  );
}
