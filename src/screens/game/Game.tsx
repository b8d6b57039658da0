import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { AfterPaint } from '../../components/AfterPaint.tsx';
import { Button, ToolButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { useTitle } from '../../components/Page.tsx';
import { PocketLock } from '../../components/PocketLock.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { DESKTOP, useMedia } from '../../components/use-media.ts';
import { usePrintable } from '../../components/use-printable.tsx';
import { redo, undo } from '../../domain/core/commands.ts';
import { moveCount } from '../../domain/core/steps.ts';
import { gameText as t } from '../../i18n/play.ts';
import { clubDatabase, isCourt } from '../../platform/space.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { useApp } from '../../store/use-store.ts';
import { headlineOf, type MatchDisplay } from '../match/match-display.ts';
import { useIsHarmless } from '../match/tournament-hooks.ts';
import { PrintedSheets } from '../share/PrintedSheets.tsx';
import { useShareDialog } from '../share/use-share-dialog.tsx';
import { ComeAndGoDialog } from './ComeAndGoDialog.tsx';
import { EndBanner } from './Ending.tsx';
import { GameActions } from './GameActions.tsx';
import { GameMenu, type GameOverlay } from './GameMenu.tsx';
import { LastEvent } from './LastEvent.tsx';
import { useSeatsAtEnd } from './next-game.ts';
import { type Perform, performer, putDown } from './perform.ts';
import { RecentMoves } from './RecentMoves.tsx';
import { RenameTeams } from './RenameTeams.tsx';
import { ResultCard } from './ResultCard.tsx';
import { ReviewBanner } from './ReviewBanner.tsx';
import { useChanceFlag, useChanceParts } from './use-chance.ts';
import { useGameClock } from './use-game-clock.tsx';
import { useUndoShortcuts } from './use-undo-shortcuts.ts';
import { useVoice } from './use-voice.ts';
import { useWatching } from './use-watching.ts';
import './game.css';

export function Game({ shown }: { shown: MatchDisplay }): JSX.Element {
  const { view, ui, sides } = shown;
  const playing = view.status === 'playing';
  const players = useApp((state) => state.players);
  const isHarmless = useIsHarmless(view);
  const watching = useWatching();
  const [showsChance] = useChanceFlag();
  const chance = useChanceParts(shown, showsChance);
  const desktop = useMedia(DESKTOP);
  const [overlay, setOverlay] = useState<GameOverlay | null>(null);
  const [reviewedId, setReviewedId] = useState<number | null>(null);
  const [resultClosed, setResultClosed] = useState(false);

  const reviewed = reviewedId === null ? undefined : view.steps.find(({ id }) => id === reviewedId);
  const locked = overlay === 'lock' && playing;
  const resultOpen = view.status === 'finished' && !resultClosed;
  const close = (): void => setOverlay(null);
  const act: Perform = (...what) => {
    setReviewedId(null);
    performer(shown, isHarmless)(...what);
  };

  const open = (next: GameOverlay | null): void => {
    // First, so that the link that is handed over holds the pause.
    if (next === 'share' || next === 'players') putDown(view.id);
    setOverlay(next);
  };
  // Redo comes and goes, which can move another button under the finger.
  const step = (decide: typeof undo): void => {
    act(decide);
    shieldLastTap();
  };

  const clockQuestion = useGameClock(shown, act);
  useTitle(t.title(ui.title));
  useUndoShortcuts(act, !locked && !reviewed);
  useVoice(shown);
  useSeatsAtEnd(shown);
  usePrintable(() => <PrintedSheets games={[shown]} />);
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useEffect(() => {
    if (playing) setResultClosed(false);
  }, [playing]);
  const shareDialog = useShareDialog(
    overlay === 'share' ? { games: [shown], players, onClose: close } : null,
  );

  const review = (id: number): void => {
    setReviewedId(id);
    close();
  };
  const moves = (
    <AfterPaint>
      <RecentMoves shown={shown} selected={reviewedId} onSelect={review} />
    </AfterPaint>
  );
  // Its room is kept, so that nothing moves when somebody comes or goes.
  const presence = clubDatabase && !isCourt && (
    <div class="game-presence">{watching && <watching.Presence shown={shown} />}</div>
  );
  const changes = overlay === 'players' && ui.comeAndGo?.({ view, sides });
  const { layout } = ui;
  const isScored = layout.kind === 'scored';
  const sheet = isScored && <layout.Sheet view={view} sides={sides} act={act} />;
  const banner = reviewed ? (
    <ReviewBanner
      number={moveCount(view.steps.slice(0, view.steps.indexOf(reviewed) + 1))}
      count={moveCount(view.steps)}
      onBack={() => {
        setReviewedId(null);
        shieldLastTap();
      }}
    />
  ) : (
    !playing && (
      <EndBanner
        shown={shown}
        act={act}
        covered={resultOpen}
        onResult={() => setResultClosed(false)}
      />
    )
  );
  const tools = (
    <>
      {view.history.undone.length > 0 && (
        <ToolButton
          data-once
          icon="redo"
          label={t.redo}
          disabled={!!reviewed}
          onClick={() => step(redo)}
        />
      )}
      <ToolButton icon="more" label={t.more} onClick={() => setOverlay('menu')} />
      {!desktop && isScored && (
        <ToolButton icon="sheet" label={t.sheet} onClick={() => setOverlay('sheet')} />
      )}
    </>
  );
  const undoing = {
    'data-once': true,
    disabled: !!reviewed || !undo(view).ok,
    onClick: () => step(undo),
  };
  const undoButton = isScored ? (
    <Button size="bare" class="gap-1.5" {...undoing}>
      <Icon name="undo" />
      {t.undo}
    </Button>
  ) : (
    <ToolButton icon="undo" label={t.undo} {...undoing} />
  );

  return (
    <div class="game" data-layout={layout.kind}>
      <h1 tabIndex={-1} class="sr-only">
        {t.title(ui.title)}
      </h1>
      <div class="game-board">
        <ui.Board
          state={reviewed?.after ?? view.state}
          sides={sides}
          caption={reviewed ? undefined : headlineOf(shown)}
          {...(!reviewed && { live: view, act })}
        />
        {chance && (
          <AfterPaint>
            <chance.ChanceNow
              shown={shown}
              position={reviewed && view.steps.indexOf(reviewed) + 1}
              class="px-1 text-sm"
            />
          </AfterPaint>
        )}
        {!isScored && presence}
        {isScored && (
          <div class="game-moves">
            {presence}
            {playing && !reviewed && ui.Call && (
              <AfterPaint>
                <ui.Call view={view} sides={sides} />
              </AfterPaint>
            )}
            {moves}
          </div>
        )}
      </div>
      <ui.Pad
        view={view}
        sides={sides}
        act={act}
        lastEvent={<LastEvent shown={shown} reviewed={reviewed} />}
        tools={tools}
        undo={undoButton}
        banner={banner}
        reviewing={!!reviewed}
      />
      {desktop && (
        <section aria-label={isScored ? t.scoreSheet : ui.movesHeading} class="game-sheet">
          {sheet ? <AfterPaint>{sheet}</AfterPaint> : <div class="game-moves">{moves}</div>}
        </section>
      )}
      {overlay === 'sheet' && !desktop && (
        <Dialog wide title={t.scoreSheet} onClose={close}>
          {sheet}
        </Dialog>
      )}
      {overlay === 'moves' && (
        <Dialog title={ui.movesHeading} onClose={close}>
          {moves}
        </Dialog>
      )}
      {overlay === 'menu' && (
        <GameMenu shown={shown} act={act} onOpen={open}>
          {watching && <watching.WatchButton onClick={() => open('watch')} />}
        </GameMenu>
      )}
      {overlay === 'watch' && watching && <watching.WatchDialog match={view.id} onClose={close} />}
      {overlay === 'teams' && <RenameTeams shown={shown} act={act} onClose={close} />}
      {changes && <ComeAndGoDialog shown={shown} changes={changes} act={act} onClose={close} />}
      <GameActions shown={shown} act={act} onOpen={open} />
      {resultOpen && <ResultCard shown={shown} act={act} onClose={() => setResultClosed(true)} />}
      {shareDialog}
      {clockQuestion}
      {locked && <PocketLock onUnlock={close} />}
    </div>
  );
}
