import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { EmptyState, Page } from '../../components/Page.tsx';
import { formatDate } from '../../i18n/format.ts';
import { historyText as t } from '../../i18n/history.ts';
import { useApp } from '../../store/use-store.ts';
import { ContestedCopies } from './ContestedCopies.tsx';
import { EndSessionDialog } from './EndSessionDialog.tsx';
import { SessionGames } from './SessionGames.tsx';
import { usePastSessions } from './use-past-sessions.ts';

function NoGames(): JSX.Element {
  const [last] = usePastSessions() ?? [];
  return (
    <EmptyState icon="clock" title={t.empty} help={t.emptyHelp}>
      <LinkButton to="/" tone="accent">
        {t.play}
      </LinkButton>
      {last && (
        <LinkButton to={`/history/past/${last.id}`}>
          {t.lastSession(formatDate(last.startedAt))}
        </LinkButton>
      )}
    </EmptyState>
  );
}

export default function HistoryScreen(): JSX.Element {
  const ready = useApp((state) => state.ready);
  const session = useApp(({ index }) => index.session);
  const [ending, setEnding] = useState(false);
  const ids = session?.matches ?? [];

  const actions = (
    <LinkButton to="/history/past" tone="quiet">
      {t.past}
    </LinkButton>
  );
  return (
    <Page title={t.title} actions={actions}>
      <ContestedCopies />
      {ready && (
        <SessionGames ids={ids} empty={<NoGames />}>
          <Button onClick={() => setEnding(true)}>{t.endSession}</Button>
        </SessionGames>
      )}
      {ending && <EndSessionDialog onClose={() => setEnding(false)} />}
    </Page>
  );
}
