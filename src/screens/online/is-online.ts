import { isOnlineId } from '../../domain/core/online-id.ts';
import { clubSlug } from '../../platform/space.ts';

/** A copy in the device's own space, from a link or a backup, is an ordinary game. */
export const isPlayedOnline = (id: string): boolean => Boolean(clubSlug) && isOnlineId(id);
