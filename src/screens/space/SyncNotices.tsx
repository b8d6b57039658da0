import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { heldText, syncText as t } from '../../i18n/sync.ts';
import { href } from '../../platform/paths.ts';
import { isCourt } from '../../platform/space.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { isStuck, type SyncStatus } from '../../store/sync/status.ts';
import { problemWords, useSync } from './use-sync.ts';

export function Progress({ way, share }: NonNullable<SyncStatus['progress']>): JSX.Element {
  return (
    <Notice text={t[way]}>
      <progress aria-label={t[way]} value={share} class="mr-2 h-3 grow accent-accent" />
    </Notice>
  );
}

/** What needs somebody's attention. A game's screen has only the status, since its keys never move. */
export function SyncNotices({ inGame }: { inGame: boolean }): JSX.Element | null {
  const status = useSync();
  const isOrganiser = useIsOrganiser();
  const { path } = useLocation();
  const { problem, progress, held } = status;
  if (inGame || isCourt || path === href('/sync') || path === href('/login')) return null;
  // A big screen is for the players, who can do nothing about these.
  if (path.endsWith('/display') && !problem) return null;
  if (progress) return <Progress {...progress} />;
  if (problem && isStuck(status)) {
    const isLoggedOut = problem === 'UNAUTHORIZED';
    return (
      <Notice text={problemWords(problem)}>
        <LinkButton to={isLoggedOut ? '/login' : '/sync'}>
          {isLoggedOut ? t.logIn : t.details}
        </LinkButton>
      </Notice>
    );
  }
  return held.length === 0 ? null : (
    <Notice text={heldText[isOrganiser ? 'forYou' : 'yours'](held.length)}>
      <LinkButton to="/sync">{heldText.review}</LinkButton>
    </Notice>
  );
}
