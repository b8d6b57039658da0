import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { buttonClass } from '../../components/Button.tsx';
import { HEADER_ACTION, useHeaderActions } from '../../components/header-action.ts';
import { Icon } from '../../components/Icon.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { shellText } from '../../i18n/shell.ts';
import { href, rootHref } from '../../platform/paths.ts';
import { clubSlug } from '../../platform/space.ts';
import { askForClub, keepClub } from '../../store/clubs/kept.ts';
import { AccountSlot } from '../account/AccountSlot.tsx';
import { loadAccounts } from '../account/load.ts';
import { failureWords } from '../account/words.ts';
import { loadParts } from '../club/scope.ts';
import { lazyScreen } from '../lazy-screen.ts';
import { isPlayedOnline } from '../online/is-online.ts';
import { LazyOnline } from '../online/lazy.ts';
import { LazyWatch } from '../watch/load.ts';
import { Unreachable, Waiting } from './Answered.tsx';
import { CannotKeep, NoClub } from './Closed.tsx';
import { Pages } from './Pages.tsx';
import { useLeavingForAccount } from './use-leaving-for-account.ts';
import '../club/club.css';
import '../tournaments/tournaments.css';

const Account = lazyScreen(loadAccounts);

/** A member's device keeps the club from now on, and the page starts again as their space. */
async function findClub(): Promise<Awaited<ReturnType<typeof askForClub>> | undefined> {
  const found = await askForClub(clubSlug ?? '');
  if (!found.club || !keepClub(found.club)) return found;
  location.reload();
  return undefined;
}

function HeaderActions({ isHome }: { isHome: boolean }): JSX.Element {
  return (
    <>
      <a href={rootHref('/')} class={buttonClass({ class: HEADER_ACTION })}>
        <Icon name="plus" />
        <span class="max-sm:sr-only">{shellText.newGame}</span>
      </a>
      {/* At home the header has its own. */}
      {!isHome && <AccountSlot />}
    </>
  );
}

/** A club's address, on a device that does not keep that club. */
export default function VisitScreen(): JSX.Element {
  const route = useLocation().path.slice(href('/').length);
  const isHome = route === '' || route === 'index.html';
  const [attempt, setAttempt] = useState(0);
  const found = useLoaded(findClub, [attempt]);
  const parts = useLoaded(loadParts, []);
  const isLeaving = useLeavingForAccount(route);
  useHeaderActions(() => <HeaderActions isHome={isHome} />, [isHome]);

  if (route === 'login') return <Account />;
  // A private club's link shows one match to somebody who is told nothing of the club.
  if (found && !isLeaving && /^watch\/[^/]+\/?$/.test(route)) return <LazyWatch />;
  if (!found || !parts || isLeaving) return <Waiting />;
  // A guest's seat needs no right to the club.
  const [, game = ''] = /^game\/(.*)/.exec(route) ?? [];
  if (isPlayedOnline(game)) return <LazyOnline id={game} />;
  const { club, failure = { code: 'UNAVAILABLE' } } = found;
  if (club) {
    return (
      <>
        {club.membership && <CannotKeep />}
        <Pages route={route} club={club} parts={parts} />
      </>
    );
  }
  if (failure.code === 'NOT_FOUND') return <NoClub />;
  return <Unreachable help={failureWords(failure)} onRetry={() => setAttempt(attempt + 1)} />;
}
