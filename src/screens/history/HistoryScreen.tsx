import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { formatDate } from '../../i18n/format.ts';
import { historyText as t } from '../../i18n/results.ts';
import { useApp } from '../../store/use-store.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { PasteLinkButton } from '../match/PasteLinkButton.tsx';
import { useShareDialog } from '../share/use-share-dialog.tsx';
import { EndSessionDialog } from './EndSessionDialog.tsx';
import { SessionGames } from './SessionGames.tsx';
import { usePastSessions } from './use-past-sessions.ts';
import { VersionChoices } from './VersionChoices.tsx';

function NoGames(): JSX.Element {
  const [last] = usePastSessions() ?? [];
  return (
    <Invitation title={t.empty} help={t.emptyHelp}>
      <LinkButton to="/" tone="accent">
        {t.play}
      </LinkButton>
      {last && (
        <LinkButton to={`/history/past/${last.id}`}>
          {t.lastSession(formatDate(last.startedAt))}
        </LinkButton>
      )}
    </Invitation>
  );
}

export default function HistoryScreen(): JSX.Element {
  const ready = useApp((state) => state.ready);
  const session = useApp(({ index }) => index.session);
  const isErasing = useApp(({ index }) => index.keepRecords === false);
  const players = useApp((state) => state.players);
  // The games are held here, so that they can still be shared once they have been erased.
  const [ending, setEnding] = useState<{ games: MatchDisplay[]; ended: boolean } | null>(null);
  const close = (): void => setEnding(null);
  const sharing = ending?.ended && ending.games.length > 0;
  const shareDialog = useShareDialog(
    sharing ? { games: ending.games, players, onClose: close } : null,
  );

  // The club's code and records come after today's results, which never wait for them.
  const earlier = useLoaded(() => import('./EarlierResults.tsx').catch(() => undefined), []);

  const actions = <LinkButton to="/history/past">{t.past}</LinkButton>;
  return (
    <Page title={t.title} actions={actions}>
      <VersionChoices />
      {isErasing && (
        <Notice urgent text={t.erasing}>
          <LinkButton to="/settings/device">{t.erasingSetting}</LinkButton>
        </Notice>
      )}
      {ready && (
        <>
          <SessionGames
            ids={session?.matches ?? []}
            empty={<NoGames />}
            onEnd={(games) => setEnding({ games, ended: false })}
          />
          {earlier && <earlier.EarlierResults today={session?.matches ?? []} />}
          <div class="text-center">
            <PasteLinkButton />
          </div>
        </>
      )}
      {ending && !ending.ended && (
        <EndSessionDialog onEnded={() => setEnding({ ...ending, ended: true })} onClose={close} />
      )}
      {shareDialog}
    </Page>
  );
}
