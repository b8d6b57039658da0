import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, IconButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { HEADER_ACTION, useHeaderActions } from '../../components/header-action.ts';
import { Icon } from '../../components/Icon.tsx';
import { abandon } from '../../domain/core/commands.ts';
import { gameText as t } from '../../i18n/play.ts';
import { href } from '../../platform/paths.ts';
import { hasTournament } from '../../store/tournaments/reading.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import type { GameOverlay } from './GameMenu.tsx';
import { seatSamePlayers } from './next-game.ts';
import type { Perform } from './perform.ts';

interface GameActionsProps {
  shown: MatchDisplay;
  act: Perform;
  onOpen: (overlay: GameOverlay) => void;
}

/** The game's buttons in the header, and the dialog that Leave opens. */
export function GameActions({ shown, act, onOpen }: GameActionsProps): JSX.Element | null {
  const { route } = useLocation();
  const [leaving, setLeaving] = useState(false);
  const { status } = shown.view;
  const goHome = async (): Promise<void> => {
    const { fixture } = shown.view.setup;
    const isHeld = fixture && (await hasTournament(fixture.tournament));
    route(href(isHeld ? `/tournaments/${fixture.tournament}` : '/'));
  };
  const leave = (): void => {
    if (status === 'finished') seatSamePlayers(shown);
    if (status === 'playing') setLeaving(true);
    else void goHome();
  };

  const handOver = (): void => {
    setLeaving(false);
    onOpen('share');
  };

  useHeaderActions(
    () => (
      <>
        {status === 'playing' && (
          <IconButton icon="lock" label={t.lock} onClick={() => onOpen('lock')} />
        )}
        <Button class={HEADER_ACTION} onClick={leave}>
          <Icon name="leave" />
          <span class="max-sm:sr-only">{t.leave}</span>
        </Button>
      </>
    ),
    [status === 'playing' || shown.view],
  );

  if (!leaving || status !== 'playing') return null;
  return (
    <Dialog title={t.leaveTitle} onClose={() => setLeaving(false)}>
      <p class="text-muted">{t.leaveHelp}</p>
      <Button tone="accent" size="large" onClick={goHome}>
        {t.keep}
      </Button>
      <Button size="large" onClick={handOver}>
        {t.handOverToPhone}
      </Button>
      <Button tone="danger" size="large" onClick={() => act(abandon, goHome)}>
        {t.abandon}
      </Button>
    </Dialog>
  );
}
