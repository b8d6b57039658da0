import type { Membership } from '../../core/club-api.ts';
import type { Actor } from '../can.ts';

/** `players` are all the ids that stand for them, where merges have made several. */
export function clubActor({ role, player }: Membership, players = [player]): Actor {
  return { role, id: player, players, granted: ['deleteOwnResult'] };
}
