import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { loadSpace } from './load.ts';

interface SpacePartProps {
  name:
    | 'ClubBadge'
    | 'SyncNotices'
    | 'NextMatch'
    | 'LiveGames'
    | 'YourSeason'
    | 'UnreadNotice'
    | 'OnlineGames'
    | 'PlayOnline';
  inGame?: boolean;
}

/** A piece of the shell that only a member's space has, and so loads. */
export function SpacePart({ name, inGame = false }: SpacePartProps): JSX.Element | undefined {
  const Part = useLoaded(() => onceTranslated(loadSpace).catch(() => undefined), [])?.[name];
  return Part && <Part inGame={inGame} />;
}
