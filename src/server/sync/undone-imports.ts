// One phone can undo an import while another, which has not heard of that, builds on it.
import { exists } from '../../domain/club/summary.ts';
import { playersNamedIn } from '../../domain/core/match.ts';
import { extendMatch } from '../../domain/core/merge.ts';
import { playerStatus } from '../../domain/core/player.ts';
import { mergeAll } from '../../domain/records/changes.ts';
import { heldIds } from '../../domain/records/import-log.ts';
import type { Records } from '../../domain/records/kinds.ts';
import { isDeletedByUndo, takenBackFromUndo } from '../../domain/records/receive/kept-from-undo.ts';
import { rulesFor } from '../rules.ts';
import type { Ledger } from './ledger.ts';

/** Call it before they are written. Nearly always false, and quick to tell. */
export async function mayMeetUndo(ledger: Ledger, arriving: Records): Promise<boolean> {
  if (arriving.import.length > 0) return true;
  const fresh = arriving.match.filter(({ id }) => !ledger.row({ kind: 'match', id }));
  const seated = [...new Set(fresh.flatMap(playersNamedIn))];
  await ledger.load(seated.map((id) => ({ kind: 'player', id })));
  const players = seated.flatMap((id) => ledger.record('player', id) ?? []);
  return players.some((player) => playerStatus(player) === 'deleted');
}

/** Restores what an undo deleted, if another import holds it or a match needs it. */
export async function keepFromUndo(
  ledger: Ledger,
  arrived: Records,
  author: string,
): Promise<void> {
  const { now } = ledger;
  const imports = await ledger.all('import');
  const held = heldIds(imports, 'matches');
  const named = new Set([
    ...heldIds(arrived.import, 'matches'),
    ...arrived.match.map(({ id }) => id),
  ]);
  const ids = [...named].filter((id) => held.has(id));
  await ledger.load(ids.map((id) => ({ kind: 'match', id })));
  const match = ids
    .flatMap((id) => ledger.record('match', id) ?? [])
    .filter(isDeletedByUndo)
    .map((one) => extendMatch(one, [{ type: 'restored', at: now }], rulesFor));
  await ledger.write(mergeAll({ match }), author);

  if (!imports.some(({ events }) => events.some(({ type }) => type === 'undone'))) return;
  const standing = (await ledger.summaries()).filter(exists);
  const needed = new Set(
    standing.flatMap(({ sides, fixture }) => sides.flat().concat(fixture?.tournament ?? [])),
  );
  const [player, tournament] = [await ledger.all('player'), await ledger.all('tournament')];
  await ledger.write(
    takenBackFromUndo({ import: imports, player, tournament }, () => needed, now),
    author,
  );
}
