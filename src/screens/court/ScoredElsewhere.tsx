import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { useHeaderActions } from '../../components/header-action.ts';
import { Icon } from '../../components/Icon.tsx';
import { CARD, useTitle } from '../../components/Page.tsx';
import { FormError } from '../../components/TextField.tsx';
import type { People } from '../../domain/club/club.ts';
import type { Scorer } from '../../domain/records/sync/authors.ts';
import { scorerText as t } from '../../i18n/courts.ts';
import { formatTime } from '../../i18n/format.ts';
import { gameText } from '../../i18n/play.ts';
import type { ApiFailure } from '../../platform/api.ts';
import { isCourt } from '../../platform/space.ts';
import { useClub } from '../../store/club/club.ts';
import { type ScoringHere, takeOver } from '../../store/sync/scoring.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { failureWords } from '../account/words.ts';
import { lastEventOf } from '../game/last-event.ts';
import { useChanceParts } from '../game/use-chance.ts';
import { headlineOf, type MatchDisplay } from '../match/match-display.ts';
import { useWatchParts } from '../watch/load.ts';
import { authorName } from './author-name.ts';

export function whoIsScoring(club: People, { by, at }: Scorer): string {
  return t.scoring(authorName(club, by), formatTime(at));
}

export function wayBackFrom({ view }: MatchDisplay): string {
  const { fixture } = view.setup;
  return fixture && !isCourt ? `/tournaments/${fixture.tournament}` : '/';
}

interface ScoredElsewhereProps {
  shown: MatchDisplay;
  scoring: ScoringHere & { other: Scorer };
  /** With no signal nothing can be taken over, but the game can still be scored. */
  onScoreAnyway: () => void;
}

/** In place of the keys, for a game that another device is scoring. */
export function ScoredElsewhere({
  shown,
  scoring: { other, wasTakenOver, held },
  onScoreAnyway,
}: ScoredElsewhereProps): JSX.Element {
  const { view, ui, sides } = shown;
  const club = useClub();
  const watching = useWatchParts(!isCourt);
  const chance = useChanceParts(shown, view.status === 'playing');
  const [isBusy, run] = useOneAtATime();
  const [isSharing, setSharing] = useState(false);
  const [failure, setFailure] = useState<ApiFailure>();
  const title = wasTakenOver ? t.takenOver : t.watching;
  const isUnanswered = failure?.code === 'NO_SIGNAL' || failure?.code === 'UNAVAILABLE';
  useTitle(title);
  useHeaderActions(() => <span />, []);
  return (
    <div class="mx-auto flex min-h-0 w-full max-w-xl flex-1 flex-col gap-2 overflow-y-auto px-2 pb-3">
      <div class={`${CARD} flex flex-col gap-1`}>
        <h1 tabIndex={-1} class="font-bold text-xl leading-tight">
          {title}
        </h1>
        <p>{club && whoIsScoring(club, other)}</p>
        {held === 'scorer' && (
          <p role="alert" class="font-semibold text-danger">
            {t.throwsHeld}
          </p>
        )}
      </div>
      <div class="flex min-h-40 flex-1 flex-col">
        <ui.Board state={view.state} sides={sides} caption={headlineOf(shown)} live={view} />
      </div>
      {chance && <chance.ChanceNow shown={shown} class="px-1 text-sm" />}
      <p role="status" class="px-1 font-semibold text-muted">
        {lastEventOf(shown)}
      </p>
      {watching && (
        <div class="flex items-center justify-between gap-2">
          <div class="min-w-0">
            <watching.Presence shown={shown} />
          </div>
          <watching.WatchButton onClick={() => setSharing(true)} />
        </div>
      )}
      {isSharing && watching && (
        <watching.WatchDialog match={view.id} onClose={() => setSharing(false)} />
      )}
      <FormError text={isUnanswered ? t.needsSignal : failure ? failureWords(failure) : null} />
      {isUnanswered && <Button onClick={onScoreAnyway}>{t.scoreAnyway}</Button>}
      <div class="flex gap-2 *:grow">
        <LinkButton to={wayBackFrom(shown)} size="large">
          <Icon name="leave" />
          {gameText.leave}
        </LinkButton>
        <Button
          tone="accent"
          size="large"
          disabled={isBusy}
          onClick={() => run(async () => setFailure(await takeOver(view.id)))}
        >
          {t.takeOver}
        </Button>
      </div>
    </div>
  );
}
