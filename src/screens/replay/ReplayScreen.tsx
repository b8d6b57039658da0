import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { LinkButton } from '../../components/Button.tsx';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { isCounted } from '../../domain/core/tally.ts';
import { matchText } from '../../i18n/play.ts';
import { replayText as t } from '../../i18n/results.ts';
import { changeDevice } from '../../store/saving/saving.ts';
import { useApp } from '../../store/use-store.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { StoredMatch } from '../match/StoredMatch.tsx';
import { isPlayedOnline } from '../online/is-online.ts';
import { Replay } from './Replay.tsx';

function StoredReplay({ shown }: { shown: MatchDisplay }): JSX.Element {
  const { view } = shown;
  const typedIn = isTypedIn(view);
  const players = useApp((state) => state.players);
  useEffect(() => {
    if (isCounted(view) && !typedIn) void changeDevice({ type: 'replayed', match: view.id });
  }, [view.id]);
  return (
    <Replay shown={shown} players={players}>
      {typedIn || (isPlayedOnline(view.id) && view.status !== 'playing') ? (
        <LinkButton to={`/club/results/${view.id}`}>{matchText.editResult}</LinkButton>
      ) : (
        <LinkButton to={`/game/${view.id}`}>
          {view.status === 'playing' ? matchText.continue : t.openGame}
        </LinkButton>
      )}
    </Replay>
  );
}

export default function ReplayScreen({ id }: { id: string }): JSX.Element {
  return <StoredMatch id={id} screen={StoredReplay} />;
}
