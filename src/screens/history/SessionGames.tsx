import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, IconButton, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { matchText } from '../../i18n/play.ts';
import { historyText as t } from '../../i18n/results.ts';
import { useApp } from '../../store/use-store.ts';
import { AbsenceNotice } from '../match/AbsentMatch.tsx';
import type { MatchDisplay } from '../match/match-display.ts';
import { deleteMatch } from '../match/tournament-hooks.ts';
import { ShareButton } from '../share/ShareButton.tsx';
import { DayResults } from './DayResults.tsx';
import { ResultSummary } from './ResultSummary.tsx';
import { useSessionGames } from './use-session-games.ts';

function JustDeleted({ onUndo }: { onUndo: () => void }): JSX.Element {
  const row = useRef<HTMLDivElement>(null);
  // The row is shorter than the card was, and focusing it also brings it into view.
  useLayoutEffect(() => row.current?.querySelector('button')?.focus(), []);
  return (
    <div ref={row}>
      <Notice text={t.deleted}>
        <Button onClick={onUndo}>{t.undo}</Button>
      </Notice>
    </div>
  );
}

interface SessionGamesProps {
  ids: readonly string[];
  empty: JSX.Element;
  /** Offers End session, and is given the games for the share card that follows. */
  onEnd?: (games: MatchDisplay[]) => void;
}

export function SessionGames({ ids, empty, onEnd }: SessionGamesProps): JSX.Element | null {
  const { shown, absences, missing } = useSessionGames(ids);
  const players = useApp((state) => state.players);
  // A game deleted here leaves its Undo in its place for as long as the screen is open.
  const [deletedHere, setDeletedHere] = useState<ReadonlyMap<string, () => void>>(new Map());
  if (!shown) return null;

  const games = shown
    .filter(({ view }) => view.status !== 'playing')
    .filter(({ view }) => !view.deleted || deletedHere.has(view.id));
  const kept = games.filter(({ view, exclusion }) => !view.deleted && !exclusion);
  // The day's card and link would carry the tally that is withheld here.
  const shareable = missing.length > 0 ? [] : kept;
  const noteDeleted = (id: string, undo: () => void): void => {
    setDeletedHere((earlier) => new Map(earlier).set(id, undo));
    shieldLastTap();
  };
  const restore = (id: string): void => {
    deletedHere.get(id)?.();
    shieldLastTap();
  };

  const card = (game: MatchDisplay): JSX.Element => {
    const { id, deleted } = game.view;
    if (deleted) return <JustDeleted key={id} onUndo={() => restore(id)} />;
    const typedIn = isTypedIn(game.view);
    return (
      <ResultSummary key={id} shown={game}>
        <LinkButton to={`/replay/${id}`} class="grow">
          {!typedIn && <Icon name="play" />}
          {typedIn ? t.open : matchText.replay}
        </LinkButton>
        <LinkButton to={typedIn ? `/club/results/${id}` : `/game/${id}`} class="grow">
          {typedIn ? t.edit : t.open}
        </LinkButton>
        <IconButton
          icon="trash"
          label={t.delete}
          onClick={() => deleteMatch(game.view, (undo) => noteDeleted(id, undo))}
        />
      </ResultSummary>
    );
  };
  const actions = (
    <>
      {shareable.length > 0 && <ShareButton games={shareable} players={players} />}
      {onEnd && <Button onClick={() => onEnd(shareable)}>{t.endSession}</Button>}
    </>
  );

  return (
    <>
      <AbsenceNotice absences={absences} />
      {games.length === 0 ? (
        empty
      ) : (
        <DayResults
          games={games}
          players={players}
          actions={actions}
          missing={missing}
          card={card}
        />
      )}
    </>
  );
}
