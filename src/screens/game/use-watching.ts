import { useEffect } from 'preact/hooks';
import { readStoredPreference } from '../../platform/preferences.ts';
import { serverMail } from '../../platform/server.ts';
import { clubDatabase, clubSlug, isCourt } from '../../platform/space.ts';
import { useWatchParts } from '../watch/load.ts';

/** Only a member's game can be watched, or that of somebody who is logged in. */
export function useWatching(): ReturnType<typeof useWatchParts> {
  const isOwn = Boolean(!clubSlug && serverMail() && readStoredPreference('account'));
  const parts = useWatchParts(isOwn || Boolean(clubDatabase && !isCourt));
  useEffect(() => void (isOwn && parts?.keepBroadcasting()), [parts]);
  return parts;
}
