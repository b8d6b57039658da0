import type { JSX } from 'preact';
import { LinkButton } from '../../components/Button.tsx';
import { MessagePage, Page } from '../../components/Page.tsx';
import { formatDate } from '../../i18n/format.ts';
import { historyText as t } from '../../i18n/results.ts';
import { SessionGames } from './SessionGames.tsx';
import { usePastSessions } from './use-past-sessions.ts';

export default function PastSessionScreen({ id }: { id: string }): JSX.Element | null {
  const sessions = usePastSessions();
  if (!sessions) return null;

  const session = sessions.find((candidate) => candidate.id === id);
  const back = (
    <LinkButton to="/history/past" tone={session ? 'plain' : 'accent'}>
      {t.past}
    </LinkButton>
  );
  return session ? (
    <Page title={formatDate(session.startedAt)} actions={back}>
      <SessionGames ids={session.matches} empty={<p class="text-muted">{t.allDeleted}</p>} />
    </Page>
  ) : (
    <MessagePage icon="clock" title={t.sessionMissing} help={t.sessionMissingHelp}>
      {back}
    </MessagePage>
  );
}
