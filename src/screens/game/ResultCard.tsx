import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { Avatar } from '../../components/Avatar.tsx';
import { Button, IconButton, LinkButton } from '../../components/Button.tsx';
import { Confetti } from '../../components/Confetti.tsx';
import { Modal } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { undo } from '../../domain/core/commands.ts';
import { byPlace } from '../../domain/core/places.ts';
import { personOf } from '../../domain/core/player.ts';
import { matchText, gameText as t } from '../../i18n/play.ts';
import { shellText } from '../../i18n/shell.ts';
import { isCourt } from '../../platform/space.ts';
import { useApp } from '../../store/use-store.ts';
import { useToday } from '../history/use-session-games.ts';
import { ExclusionNote } from '../match/ExclusionNote.tsx';
import {
  headlineOf,
  lengthOf,
  type MatchDisplay,
  standingOf,
  winnerOf,
} from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';
import { standingsOf } from '../match/standings.ts';
import { useTournamentParts } from '../match/tournament-hooks.ts';
import { bestHighlights } from '../share/highlights.ts';
import { useShareDialog } from '../share/use-share-dialog.tsx';
import { type EndingProps, useNextGame } from './Ending.tsx';
import { useChanceParts } from './use-chance.ts';
import { useClubPart } from './use-club-part.tsx';

/** Only where the two scores decided it, and not sets, a forfeit or going out. */
function marginOf(shown: MatchDisplay): string | null {
  const { view, ui, sides } = shown;
  const [first = 0, second = 0] = byPlace(view.outcome.places);
  const [best, next] = [ui.finalScore(view, first), ui.finalScore(view, second)];
  const lead = (best.main ?? 0) - (next.main ?? 0);
  const isOnScore = !best.detail && !standingOf(shown, second) && lead > 0;
  return isOnScore ? t.margin(lead, sides[second]?.name ?? '') : null;
}

/** A game with no feat in it has at least its last move. */
function highlightOf(shown: MatchDisplay): string | undefined {
  const { view, ui, sides } = shown;
  const last = view.forcedEnd ? undefined : view.steps.findLast(({ struck }) => !struck);
  return bestHighlights([shown])[0] ?? (last && ui.describe(last, sides));
}

export function ResultCard({
  shown,
  act,
  onClose,
}: EndingProps & { onClose: () => void }): JSX.Element {
  const { view, ui, sides } = shown;
  const titleId = useId();
  const winner = winnerOf(shown);
  const players = useApp((state) => state.players);
  const clubPart = useClubPart(shown);
  const chance = useChanceParts(shown, !view.forcedEnd);
  const highlight = highlightOf(shown);
  const tournaments = useTournamentParts(() => view.setup.fixture !== undefined);
  const { newGame, rematch } = useNextGame(shown);

  const today = useToday();
  const isOfToday = today.some((game) => game.view.id === view.id);
  // A tournament's match goes to its organiser, who needs none of the day's other games.
  const sharesDay = isOfToday && !view.setup.fixture;
  const [sharing, setSharing] = useState(false);
  const shareDialog = useShareDialog(
    sharing
      ? { games: sharesDay ? today : [shown], players, onClose: () => setSharing(false) }
      : null,
  );
  const personFor = (id: string): string => personOf(players, id)?.id ?? id;
  const wins = new Map(standingsOf(today, players).map((row) => [personFor(row.player), row.wins]));
  // Team-mates may have won different numbers of games, and then no one figure is the side's.
  const winsToday = (side: number): string | null => {
    const [count = 0, ...others] = (view.setup.sides[side] ?? []).map((id) =>
      wins.get(personFor(id)),
    );
    return isOfToday && count > 0 && others.every((other) => other === count)
      ? t.winsToday(count)
      : null;
  };
  const facts = [winner && marginOf(shown), lengthOf(shown), !view.rated && matchText.unrated];

  return (
    <>
      <Modal labelledBy={titleId} onDismiss={onClose} class="justify-center bg-page">
        <div class="relative flex max-h-full w-full max-w-md flex-col self-stretch pt-[env(safe-area-inset-top)] pb-[max(0.25rem,env(safe-area-inset-bottom))] sm:self-center lg:max-w-xl short:max-w-3xl">
          <IconButton
            icon="close"
            label={shellText.close}
            onClick={onClose}
            class="absolute top-[max(0.5rem,env(safe-area-inset-top))] right-2 z-1"
          />
          <div
            // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard has to be able to scroll it
            tabIndex={0}
            class="flex min-h-0 grow flex-col gap-3 overflow-y-auto overscroll-contain px-3 pb-2 -outline-offset-3 *:shrink-0"
          >
            <div class="relative flex flex-col items-center gap-1 pt-[max(3dvh,1rem)] text-center">
              {winner && (
                <>
                  <Confetti class="absolute inset-x-0 top-0 h-[17dvh] w-full" />
                  <Avatar
                    person={winner}
                    class="relative mb-[1dvh] size-[min(13dvh,8rem)] animate-rise text-[min(4.5dvh,2.75rem)] outline-4 outline-accent outline-offset-4 short:hidden"
                  />
                </>
              )}
              <h2
                id={titleId}
                tabIndex={-1}
                class="relative text-balance px-9 font-extrabold text-[clamp(1.5rem,min(11vw,5.5dvh),3rem)] leading-tight"
              >
                {headlineOf(shown)}
              </h2>
              <p class="relative text-balance font-bold text-accent leading-tight">
                {chance ? <chance.WinHighlight shown={shown} usual={highlight} /> : highlight}
              </p>
              <p class="text-muted text-sm leading-tight">{facts.filter(Boolean).join(' · ')}</p>
            </div>
            <ExclusionNote shown={shown} />
            {tournaments && <tournaments.WayBack game={view} />}
            <div class="grid grid-cols-1 gap-2 rounded-2xl bg-surface p-3">
              {ui.layout.kind === 'scored' && view.steps.length > 0 && sides.length <= 4 && (
                <div class="hidden [&_figcaption]:hidden [&_figure>div]:h-20 [@media(min-height:50rem)]:block">
                  <ui.Review view={view} sides={sides} position={view.steps.length} />
                </div>
              )}
              <Places shown={shown} large noteOf={winsToday} />
            </div>
            {clubPart}
            {ui.Reprieve && <ui.Reprieve view={view} sides={sides} act={act} />}
          </div>
          <div class="flex flex-wrap gap-x-2 gap-y-1.5 px-3 pt-1 *:grow">
            {!view.setup.fixture && (
              <Button
                tone="accent"
                size="large"
                class="basis-full short:basis-1/3"
                onClick={rematch}
              >
                {t.rematch}
              </Button>
            )}
            <Button
              class="basis-full tall:min-h-13 short:basis-1/3"
              onClick={() => setSharing(true)}
            >
              <Icon name="share" />
              {sharesDay ? t.shareToday : matchText.share}
            </Button>
            <div class="flex basis-full flex-wrap *:grow">
              <Button
                tone="quiet"
                size="bare"
                class="gap-1.5"
                data-once
                data-undo
                onClick={() => act(undo)}
              >
                <Icon name="undo" />
                {t.undo}
              </Button>
              <LinkButton tone="quiet" size="bare" to={`/replay/${view.id}`}>
                {matchText.replay}
              </LinkButton>
              {!isCourt && (
                <Button tone="quiet" size="bare" onClick={newGame}>
                  {shellText.newGame}
                </Button>
              )}
            </div>
          </div>
        </div>
      </Modal>
      {shareDialog}
    </>
  );
}
