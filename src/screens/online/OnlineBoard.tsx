import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useTitle } from '../../components/Page.tsx';
import { DESKTOP, useMedia } from '../../components/use-media.ts';
import { moveCount } from '../../domain/core/steps.ts';
import { gameText } from '../../i18n/play.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { toastFailure } from '../clubs/attempts.ts';
import { RecentMoves } from '../game/RecentMoves.tsx';
import { ReviewBanner } from '../game/ReviewBanner.tsx';
import { useWatching } from '../game/use-watching.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { Connecting } from './NoSeat.tsx';
import { OnlineResult } from './OnlineResult.tsx';
import { OnlineStatus } from './OnlineStatus.tsx';
import type { Connection } from './use-online-game.ts';
import { useOnlineMatch } from './use-online-match.ts';
import { WatchAction } from './WatchAction.tsx';
import '../game/game.css';

function Table({
  connection,
  shown,
}: {
  connection: Connection;
  shown: MatchDisplay;
}): JSX.Element {
  const { state, unsent, move } = connection;
  const { view, ui, sides } = shown;
  const watching = useWatching();
  const desktop = useMedia(DESKTOP);
  const [reviewedId, setReviewedId] = useState<number | null>(null);
  const reviewed = view.steps.find(({ id }) => id === reviewedId);
  const playing = state.phase === 'playing';
  const position = state.events.length;
  const title = gameText.title(ui.title);
  useTitle(title);
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  // A clock may be running, so a new move ends any looking back.
  useEffect(() => setReviewedId(null), [position]);

  const isSending = unsent?.position === position;
  const mayMove = playing && !isSending && !reviewed && view.rules.turn(view.state) === state.side;
  const play = (command: unknown): void =>
    void toastFailure(move({ type: 'move', position, command }));
  return (
    <div class="game" data-layout={ui.layout.kind}>
      <h1 tabIndex={-1} class="sr-only">
        {title}
      </h1>
      <div class="game-board">
        <ui.Board
          state={reviewed?.after ?? view.state}
          sides={sides}
          live={reviewed ? undefined : view}
          seat={{ side: state.side, play: mayMove ? play : undefined }}
        />
      </div>
      {reviewed && (
        <div class="game-aside">
          <ReviewBanner
            number={moveCount(view.steps.slice(0, view.steps.indexOf(reviewed) + 1))}
            count={moveCount(view.steps)}
            onBack={() => setReviewedId(null)}
          />
        </div>
      )}
      {playing ? (
        <OnlineStatus connection={connection} shown={shown} isSending={isSending} />
      ) : (
        <OnlineResult connection={connection} shown={shown} />
      )}
      {watching && <WatchAction match={view.id} parts={watching} />}
      {desktop && (
        <section aria-label={ui.movesHeading} class="game-sheet">
          <div class="game-moves">
            <RecentMoves shown={shown} selected={reviewedId} onSelect={setReviewedId} />
          </div>
        </section>
      )}
    </div>
  );
}

export function OnlineBoard({ connection }: { connection: Connection }): JSX.Element {
  const shown = useOnlineMatch(connection);
  return shown ? <Table connection={connection} shown={shown} /> : <Connecting />;
}
