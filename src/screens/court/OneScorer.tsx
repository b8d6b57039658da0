import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import type { HeldReason } from '../../domain/records/sync/protocol.ts';
import { scorerText as t } from '../../i18n/courts.ts';
import { gameText } from '../../i18n/play.ts';
import { heldText } from '../../i18n/sync.ts';
import { useClub } from '../../store/club/club.ts';
import { useScoring } from '../../store/sync/scoring.ts';
import { syncStore } from '../../store/sync/status.ts';
import { useStore } from '../../store/use-store.ts';
import type { MatchDisplay } from '../match/match-display.ts';
import { ScoredElsewhere, wayBackFrom } from './ScoredElsewhere.tsx';

interface WarningProps {
  shown: MatchDisplay;
  held?: HeldReason;
}

/** Says once that a tournament's game will not count as it stands. In a dialog, so that no key moves. */
function Warning({ shown, held }: WarningProps): JSX.Element | null {
  const { id, isVoid, setup } = shown.view;
  const [dismissed, setDismissed] = useState<string>();
  const tournament = useClub()?.tournaments.get(setup.fixture?.tournament ?? '');
  const isDropped = useStore(syncStore, ({ court }) => court?.voided.includes(id));
  const isOut = isVoid || isDropped || tournament?.voided.some((match) => match.id === id);
  // Throws that were held at a take-over are no part of the game as it stands.
  const why = held && held !== 'scorer' ? held : isOut && 'void';
  if (!why || why === dismissed) return null;
  const dismiss = (): void => setDismissed(why);
  return (
    <Dialog
      title={why === 'void' ? t.voidTitle : t.heldTitle}
      onClose={dismiss}
      footer={
        <>
          <Button onClick={dismiss}>{t.playOn}</Button>
          <LinkButton to={wayBackFrom(shown)} tone="accent">
            {gameText.leave}
          </LinkButton>
        </>
      }
    >
      {why !== 'void' && (
        <p class="font-semibold">{why === 'clash' ? t.claimed : heldText.reasons[why]}</p>
      )}
      <p>{why === 'void' ? t.voidHelp : t.heldHelp}</p>
    </Dialog>
  );
}

/** Shows a club's game with its keys, unless another device is scoring it. */
export function OneScorer({
  shown,
  children,
}: {
  shown: MatchDisplay;
  children: ComponentChildren;
}): JSX.Element | null {
  const { id, status, setup } = shown.view;
  const scoring = useScoring(id);
  const [isAnyway, setAnyway] = useState(false);
  // It lasts until the signal is back.
  useLayoutEffect(() => {
    if (!isAnyway) return undefined;
    return syncStore.subscribe(({ held }, before) => held === before.held || setAnyway(false));
  }, [isAnyway]);
  if (!scoring) return null;
  const { other, held } = scoring;
  const isPlaying = status === 'playing';
  if (isPlaying && other && !isAnyway) {
    return (
      <ScoredElsewhere
        shown={shown}
        scoring={{ ...scoring, other }}
        onScoreAnyway={() => setAnyway(true)}
      />
    );
  }
  return (
    <>
      {children}
      {isPlaying && setup.fixture && <Warning shown={shown} held={held} />}
    </>
  );
}
