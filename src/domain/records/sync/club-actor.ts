import type { Membership } from '../../core/club-api.ts';
import type { Actor } from '../can.ts';

/**
 * A server knows who is acting, so a member may do more with their own match than whoever holds a
 * phone without its PIN. `players` are the ids that stand for them, where merges have made several.
 */
export function clubActor({ role, player }: Membership, players = [player]): Actor {
  return { role, id: player, players, granted: ['settleOwnMatch'] };
}
