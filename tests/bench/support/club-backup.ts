import { backupOf } from '../../support/backups.ts';
import { playerIdFor } from '../../support/format-1-ids.ts';
import { manyMatches } from '../../support/large-club.ts';
import { START } from '../../unit/support/molkky.ts';
import { player } from '../../unit/support/players.ts';

export function clubBackup(count) {
  const { names, matches } = manyMatches(count);
  const players = names.map((name) => player(playerIdFor(name), name));
  return backupOf({ player: players, match: matches }, START);
}
