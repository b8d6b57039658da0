import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { undo } from '../../domain/core/commands.ts';
import { gameText as t } from '../../i18n/play.ts';
import { lobbyText, shellText } from '../../i18n/shell.ts';
import { href } from '../../platform/paths.ts';
import { isCourt } from '../../platform/space.ts';
import { startMatchFor } from '../../store/play/play.ts';
import { planFromRoster } from '../lobby/plan-game.ts';
import { headlineOf, type MatchDisplay } from '../match/match-display.ts';
import { seatSamePlayers } from './next-game.ts';
import type { Perform } from './perform.ts';

export interface EndingProps {
  shown: MatchDisplay;
  act: Perform;
}

/** Both seat this game's players. A rematch goes by way of the lobby only if it has to ask. */
export function useNextGame(shown: MatchDisplay): { newGame(): void; rematch(): Promise<void> } {
  const { route } = useLocation();
  const starting = useRef(false);
  return {
    newGame() {
      seatSamePlayers(shown);
      route(href('/'));
    },
    async rematch() {
      if (starting.current) return;
      starting.current = true;
      try {
        seatSamePlayers(shown);
        const plan = await planFromRoster();
        route(href(plan ? `/game/${await startMatchFor(plan)}` : '/'));
      } catch {
        starting.current = false;
        showToast(lobbyText.startFailed);
      }
    },
  };
}

interface EndBannerProps extends EndingProps {
  /** The result card is open, and says all this itself. */
  covered: boolean;
  onResult: () => void;
}

export function EndBanner({ shown, act, covered, onResult }: EndBannerProps): JSX.Element {
  const { newGame } = useNextGame(shown);
  if (covered) return <div />;
  return (
    <div class="flex items-center gap-1.5 pl-1">
      <p class="line-clamp-2 min-w-0 flex-1 font-bold text-lg leading-5">{headlineOf(shown)}</p>
      {shown.view.status === 'abandoned' ? (
        <Button class="shrink-0" data-once onClick={() => act(undo, shieldLastTap)}>
          {t.resume}
        </Button>
      ) : (
        <Button class="shrink-0" onClick={onResult}>
          {t.result}
        </Button>
      )}
      {!isCourt && (
        <Button
          tone={shown.view.setup.fixture ? 'plain' : 'accent'}
          class="shrink-0"
          onClick={newGame}
        >
          {shellText.newGame}
        </Button>
      )}
    </div>
  );
}
