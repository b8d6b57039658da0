import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import type { OnlineAction } from '../../domain/core/online.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { gameText, matchText } from '../../i18n/play.ts';
import { href } from '../../platform/paths.ts';
import { isVisitor } from '../../platform/space.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { toastFailure } from '../clubs/attempts.ts';
import { headlineOf, lengthOf, type MatchDisplay } from '../match/match-display.ts';
import { Places } from '../match/Places.tsx';
import { WayOut } from './NoSeat.tsx';
import { opponentName } from './terms.ts';
import type { Connection } from './use-online-game.ts';

function Rematch({ connection: { state, send } }: { connection: Connection }): JSX.Element {
  const [, run] = useOneAtATime();
  const ask = (action: OnlineAction): Promise<void> => run(() => toastFailure(send(action)));
  const { offer, side, rematch, events } = state;
  const isOwn = offer?.side === side;
  if (rematch) {
    return (
      <LinkButton to={`/game/${rematch}`} tone="accent" size="large" class="basis-full">
        {t.openRematch}
      </LinkButton>
    );
  }
  // The dialog grows upwards, so an offer that arrives does not move Rematch from under a finger.
  return (
    <>
      {offer && (
        <Button class="basis-full" onClick={() => ask({ type: 'dropOffer' })}>
          {isOwn ? t.withdraw : t.decline}
        </Button>
      )}
      <Button
        tone="accent"
        size="large"
        class="basis-full"
        disabled={isOwn}
        onClick={() => ask({ type: 'offer', offer: 'rematch', position: events.length })}
      >
        {gameText.rematch}
      </Button>
    </>
  );
}

export function OnlineResult({
  connection,
  shown,
}: {
  connection: Connection;
  shown: MatchDisplay;
}): JSX.Element {
  const { state, problem } = connection;
  const { offer, side, rematch } = state;
  const { route } = useLocation();
  const [isOpen, setOpen] = useState(true);
  // Somebody who comes back to an old game is not sent on.
  const earlier = useRef(rematch);
  useEffect(() => {
    if (rematch && rematch !== earlier.current) route(href(`/game/${rematch}`));
  }, [rematch]);
  useEffect(() => {
    if (offer) setOpen(true);
  }, [offer?.side]);

  const name = opponentName(state);
  const asking = offer && (offer.side === side ? t.waitingFor(name) : t.asksRematch(name));
  const facts = [lengthOf(shown), !shown.view.rated && matchText.unrated];
  return (
    <div class="game-status h-16">
      <p class="line-clamp-2 min-w-0 flex-1 px-1 font-bold text-lg leading-5">
        {headlineOf(shown)}
      </p>
      <Button tone="accent" class="shrink-0" onClick={() => setOpen(true)}>
        {gameText.result}
      </Button>
      {isOpen && (
        <Dialog
          title={headlineOf(shown)}
          onClose={() => setOpen(false)}
          footer={
            <>
              <Rematch connection={connection} />
              {!isVisitor && <LinkButton to={`/replay/${state.id}`}>{matchText.replay}</LinkButton>}
              <WayOut />
            </>
          }
        >
          <p class="text-muted text-sm">{facts.filter(Boolean).join(' · ')}</p>
          <div class="rounded-2xl bg-surface p-3">
            <Places shown={shown} large />
          </div>
          <p role="status" class="text-center font-bold text-accent">
            {problem ? t.reconnecting : asking}
          </p>
        </Dialog>
      )}
    </div>
  );
}
