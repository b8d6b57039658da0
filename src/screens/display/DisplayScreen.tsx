import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { IconButton, LinkButton } from '../../components/Button.tsx';
import { Confetti } from '../../components/Confetti.tsx';
import { Faces } from '../../components/Faces.tsx';
import { Icon } from '../../components/Icon.tsx';
import { LawnCard } from '../../components/lawn/LawnCard.tsx';
import { useTitle } from '../../components/Page.tsx';
import { displayText as t } from '../../i18n/play.ts';
import { toggleFullScreen } from '../../platform/full-screen.ts';
import { href } from '../../platform/paths.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { useMatches } from '../../store/play/use-matches.ts';
import { useApp } from '../../store/use-store.ts';
import { ChanceNow } from '../chance/ChanceNow.tsx';
import { lastEventOf } from '../game/last-event.ts';
import { headlineOf, type MatchDisplay, winnerOf } from '../match/match-display.ts';
import { redirectTypedResults } from '../match/redirect-typed-results.tsx';
import { StoredMatch } from '../match/StoredMatch.tsx';
import './display.css';

/** Nobody is at a TV to open the next game, so the display moves on to it by itself. */
function useFollowNextGame({ view }: MatchDisplay): void {
  const { route } = useLocation();
  const unfinished = useApp(({ index }) => index.unfinished);
  // Whoever opens a finished game wants to see it, and not a game that was already going on.
  const [passedOver] = useState(view.status === 'playing' ? [] : unfinished);
  const [latest] = useMatches(unfinished.slice(0, 1)).views;
  const isNext =
    view.status !== 'playing' &&
    latest &&
    !passedOver.includes(latest.id) &&
    latest.setup.sequence > view.setup.sequence &&
    latest.setup.playedAt >= view.lastPlayedAt;
  const next = isNext ? latest.id : null;
  useEffect(() => {
    if (next) route(href(`/display/${next}`), true);
  }, [next]);
}

function Display({ shown }: { shown: MatchDisplay }): JSX.Element {
  const { view, ui, sides } = shown;
  const winner = winnerOf(shown);
  useTitle(t.title);
  useEffect(keepAwake, []);
  useFollowNextGame(shown);
  return (
    <div data-display class="flex h-dvh flex-col gap-[1.5vmin] bg-page p-[2vmin]">
      <LawnCard class="display-banner">
        {winner && <Confetti class="display-confetti" />}
        {winner && <Faces people={winner.pair ?? [winner]} />}
        <h1
          tabIndex={-1}
          class="mr-auto line-clamp-2 font-extrabold text-[max(1.5rem,7vmin)] leading-tight"
        >
          {headlineOf(shown)}
        </h1>
        {ui.Clocks && (
          <div class="display-clocks">
            <ui.Clocks view={view} sides={sides} />
          </div>
        )}
        {document.fullscreenEnabled && (
          <IconButton icon="expand" label={t.fullScreen} data-once onClick={toggleFullScreen} />
        )}
        <LinkButton to={`/game/${view.id}`} tone="quiet" size="bare">
          <Icon name="close" />
          <span class="sr-only">{t.close}</span>
        </LinkButton>
      </LawnCard>
      <div class="flex min-h-0 flex-1 flex-col justify-center" style={{ '--board-row': '40dvh' }}>
        <ui.Board state={view.state} sides={sides} live={view} />
      </div>
      {ui.chanceWorker && view.status === 'playing' && (
        <ChanceNow key={view.id} shown={shown} class="font-semibold text-[max(1rem,4vmin)]" />
      )}
      <div class="flex justify-between gap-4 font-semibold text-[max(1rem,4vmin)] text-muted">
        <p role="status" class="truncate">
          {lastEventOf(shown)}
        </p>
        <p class="shrink-0">{ui.progress(view.state)}</p>
      </div>
    </div>
  );
}

const PlayedDisplay = redirectTypedResults(Display);

export default function DisplayScreen({ id }: { id: string }): JSX.Element {
  return <StoredMatch id={id} screen={PlayedDisplay} />;
}
