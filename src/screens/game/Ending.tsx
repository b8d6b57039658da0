import type { JSX } from 'preact';
import { useLocation } from 'preact-iso';
import { Avatar } from '../../components/Avatar.tsx';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { undo } from '../../domain/core/commands.ts';
import { matchText, gameText as t } from '../../i18n/play.ts';
import { shellText } from '../../i18n/shell.ts';
import { href } from '../../platform/paths.ts';
import { ExclusionNote } from '../match/ExclusionNote.tsx';
import { headlineOf, lengthOf, type MatchDisplay, winnerOf } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';
import { useTournamentParts } from '../match/tournament-hooks.ts';
import { seatSamePlayers } from './next-game.ts';
import type { Perform } from './perform.ts';
import { useClubPart } from './use-club-part.tsx';

interface EndingProps {
  shown: MatchDisplay;
  act: Perform;
}

function NewGameButton({ shown, large }: { shown: MatchDisplay; large?: boolean }): JSX.Element {
  const { route } = useLocation();
  const newGame = (): void => {
    seatSamePlayers(shown);
    route(href('/'));
  };
  return (
    <Button
      tone={shown.view.setup.fixture ? 'plain' : 'accent'}
      size={large ? 'large' : 'normal'}
      class={large ? 'basis-1/2' : 'shrink-0'}
      onClick={newGame}
    >
      {shellText.newGame}
    </Button>
  );
}

export function ResultCard({
  shown,
  act,
  onShare,
  onClose,
}: EndingProps & { onShare: () => void; onClose: () => void }): JSX.Element {
  const { view, ui, sides } = shown;
  const winner = winnerOf(shown);
  const clubPart = useClubPart(shown);
  const tournaments = useTournamentParts(() => view.setup.fixture !== undefined);
  const emblem = winner && (
    <span class="relative">
      <Avatar person={winner} class="size-14 text-xl short:size-10" />
      <span class="absolute -right-1.5 -bottom-1 rounded-full bg-accent p-1 text-on-accent ring-2 ring-page">
        <Icon name="trophy" class="size-4" />
      </span>
    </span>
  );
  const footer = (
    <>
      <Button size="large" data-once data-undo onClick={() => act(undo)}>
        <Icon name="undo" />
        {t.undo}
      </Button>
      <NewGameButton shown={shown} large />
    </>
  );
  return (
    <Dialog title={headlineOf(shown)} emblem={emblem} onClose={onClose} footer={footer}>
      <div class="rounded-2xl bg-surface p-3">
        <Places shown={shown} large />
      </div>
      <ExclusionNote shown={shown} />
      {tournaments && <tournaments.WayBack game={view} />}
      {clubPart}
      <p class="text-center text-muted text-sm">
        {lengthOf(shown)}
        {!view.rated && ` · ${matchText.unrated}`}
      </p>
      {ui.Reprieve && <ui.Reprieve view={view} sides={sides} act={act} />}
      <div class="flex flex-wrap gap-1 *:grow">
        <Button tone="quiet" size="bare" class="gap-1.5" onClick={onShare}>
          <Icon name="share" />
          {matchText.share}
        </Button>
        <LinkButton tone="quiet" size="bare" class="gap-1.5" to={`/replay/${view.id}`}>
          <Icon name="play" />
          {matchText.replay}
        </LinkButton>
        <LinkButton
          tone="quiet"
          size="bare"
          class="gap-1.5"
          to="/"
          onClick={() => seatSamePlayers(shown)}
        >
          <Icon name="home" />
          {t.home}
        </LinkButton>
      </div>
    </Dialog>
  );
}

interface EndBannerProps extends EndingProps {
  /** The result card is open, and says all this itself. */
  covered: boolean;
  onResult: () => void;
}

export function EndBanner({ shown, act, covered, onResult }: EndBannerProps): JSX.Element {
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
      <NewGameButton shown={shown} />
    </div>
  );
}
