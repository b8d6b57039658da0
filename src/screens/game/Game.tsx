import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button, ToolButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { useTitle } from '../../components/Page.tsx';
import { useKeydown } from '../../components/use-keydown.ts';
import { DESKTOP, useMedia } from '../../components/use-media.ts';
import { redo, undo } from '../../core/commands.ts';
import { gameText as t } from '../../i18n/game.ts';
import { keepAwake } from '../../platform/wake-lock.ts';
import { headlineOf, type Shown } from '../match/shown.ts';
import { EndBanner, ResultCard } from './Ending.tsx';
import { GameActions } from './GameActions.tsx';
import { lastEventOf } from './last-event.ts';
import { PocketLock } from './PocketLock.tsx';
import { type Perform, performer } from './perform.ts';
import { RecentMoves } from './RecentMoves.tsx';
import './game.css';

function useUndoShortcuts(act: Perform, enabled: boolean): void {
  useKeydown((event) => {
    const key = event.key.toLowerCase();
    if (!enabled || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    act(key === 'y' || event.shiftKey ? redo : undo);
  });
}

export function Game({ shown }: { shown: Shown }): JSX.Element {
  const { view, ui, sides } = shown;
  const playing = view.status === 'playing';
  const desktop = useMedia(DESKTOP);
  const [sheetOpen, setSheetOpen] = useState(false);
  const [locked, setLocked] = useState(false);
  const [resultClosed, setResultClosed] = useState(false);
  const resultOpen = view.status === 'finished' && !resultClosed;
  const act = performer(shown);

  useTitle(t.title(ui.title));
  useUndoShortcuts(act, !(locked && playing));
  useEffect(() => (playing ? keepAwake() : undefined), [playing]);
  useEffect(() => {
    if (playing) setResultClosed(false);
  }, [playing]);

  const sheet = <ui.Sheet view={view} sides={sides} act={act} />;
  return (
    <div class="game">
      <h1 tabIndex={-1} class="sr-only">
        {t.title(ui.title)}
      </h1>
      <div class="game-board">
        <ui.Board state={view.state} sides={sides} />
        {!desktop && <RecentMoves shown={shown} />}
      </div>
      <ui.Pad
        view={view}
        sides={sides}
        act={act}
        lastEvent={
          <p
            role="status"
            class="line-clamp-2 min-w-0 flex-1 px-1 font-medium text-sm leading-tight lg:text-lg"
          >
            {lastEventOf(shown)}
            <span class="sr-only">. {playing && headlineOf(shown)}</span>
          </p>
        }
        tools={
          <>
            {view.history.undone.length > 0 && (
              <ToolButton icon="redo" label={t.redo} onClick={() => act(redo)} />
            )}
            {!desktop && (
              <ToolButton icon="sheet" label={t.sheet} onClick={() => setSheetOpen(true)} />
            )}
          </>
        }
        undo={
          <Button
            size="bare"
            class="gap-1.5"
            disabled={view.history.done.length === 0}
            onClick={() => act(undo)}
          >
            <Icon name="undo" />
            {t.undo}
          </Button>
        }
        banner={
          !playing && (
            <EndBanner
              shown={shown}
              act={act}
              covered={resultOpen}
              onResult={() => setResultClosed(false)}
            />
          )
        }
      />
      {desktop && <RecentMoves shown={shown} />}
      {desktop && (
        <section aria-label={t.scoreSheet} class="game-sheet">
          {sheet}
        </section>
      )}
      {sheetOpen && !desktop && (
        <Dialog wide title={t.scoreSheet} onClose={() => setSheetOpen(false)}>
          {sheet}
        </Dialog>
      )}
      <GameActions shown={shown} act={act} onLock={() => setLocked(true)} />
      {resultOpen && <ResultCard shown={shown} act={act} onClose={() => setResultClosed(true)} />}
      {locked && playing && <PocketLock onUnlock={() => setLocked(false)} />}
    </div>
  );
}
