// The pages for an online game that cannot be shown.
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { LinkButton } from '../../components/Button.tsx';
import { MessagePage } from '../../components/Page.tsx';
import { accountText } from '../../i18n/account.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { shellText } from '../../i18n/shell.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { href } from '../../platform/paths.ts';
import { isVisitor } from '../../platform/space.ts';
import { accountStore } from '../../store/account/session.ts';
import { useMatches } from '../../store/play/use-matches.ts';
import { useStore } from '../../store/use-store.ts';
import { failureWords } from '../account/words.ts';
import { ScorerLink } from '../visit/ScorerLink.tsx';

/** A guest has no home in the club. */
export function WayOut(): JSX.Element {
  return isVisitor ? <ScorerLink /> : <LinkButton to="/">{shellText.home}</LinkButton>;
}

export function Connecting({ problem }: { problem?: ApiFailure['code'] }): JSX.Element {
  if (!problem) {
    return (
      <p role="status" class="py-10 text-center text-muted">
        {t.connecting}
      </p>
    );
  }
  return (
    <MessagePage icon="link" title={t.reconnecting} help={failureWords({ code: problem })}>
      <WayOut />
    </MessagePage>
  );
}

/** A member who has no seat in one of the club's games watches it, or gets its replay. */
export function NoSeat({ id, why }: { id: string; why: 'NOT_FOUND' | 'SEAT_TAKEN' }): JSX.Element {
  const { route } = useLocation();
  const account = useStore(accountStore, (state) => state.account);
  const { views, loading } = useMatches(isVisitor ? [] : [id]);
  // Somebody who was logged out in the middle of their own game is asked to log in.
  const status = account ? views[0]?.status : undefined;
  useLayoutEffect(() => {
    if (status) route(href(`/${status === 'playing' ? 'watch' : 'replay'}/${id}`), true);
  }, [status]);
  if (loading || status) return <Connecting />;
  const help = why === 'SEAT_TAKEN' ? failureWords({ code: why }) : t.noSeatHelp;
  return (
    <MessagePage icon="lock" title={t.noSeat} help={help}>
      {!account && <LinkButton to="/login">{accountText.logIn}</LinkButton>}
      <WayOut />
    </MessagePage>
  );
}
