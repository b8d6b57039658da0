import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Notice } from '../../components/Notice.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { isTypedIn } from '../../domain/club/revisions.ts';
import { SHARED_ROUTE } from '../../domain/formats/share-link.ts';
import { matchText } from '../../i18n/play.ts';
import { historyText, shareText, receiveText as t } from '../../i18n/results.ts';
import { installStore, isIos } from '../../platform/install.ts';
import { copyText } from '../../platform/share.ts';
import { now } from '../../store/clock-and-ids.ts';
import type { Received } from '../../store/sharing/sharing.ts';
import { hasTournament } from '../../store/tournaments/reading.ts';
import { DayResults } from '../history/DayResults.tsx';
import { ResultSummary } from '../history/ResultSummary.tsx';
import { useShown } from '../match/match-display.ts';
import { useTournamentParts } from '../match/tournament-hooks.ts';
import { Replay } from '../replay/Replay.tsx';
import { DayHeading } from './DayHeading.tsx';
import { SaveDialog } from './SaveDialog.tsx';
import { ShareButton } from './ShareButton.tsx';
import { summarise } from './summary.ts';
import { useSavedStatus } from './use-saved-status.ts';

async function copyThisLink(): Promise<void> {
  if (await copyText(location.href)) showToast(shareText.linkCopied);
}

export function ReceivedGames({
  received,
  fragment,
}: {
  received: Received;
  fragment: string;
}): JSX.Element | null {
  const { views, players } = received;
  const games = useShown(views, players);
  const { game: replayed } = useLocation().query;
  const [saving, setSaving] = useState(false);
  const held = useSavedStatus(received);
  const tournaments = useTournamentParts(hasTournament);
  useEffect(() => {
    scrollTo(0, 0);
    shieldLastTap();
  }, [replayed]);
  if (!games || !held) return null;

  const replay = games.find(({ view }) => view.id === replayed);
  if (replay) {
    return (
      <Replay key={replayed} isForeign shown={replay} players={players}>
        <LinkButton to={`${SHARED_ROUTE}#${fragment}`}>{t.back}</LinkButton>
      </Replay>
    );
  }

  const isHandedOver = views.every(({ status }) => status === 'playing');
  const safariNote = isIos && !held.isAllHere && !installStore.getState().installed && (
    <Notice text={t.inSafari}>
      <Button onClick={copyThisLink}>{shareText.copyLink}</Button>
    </Notice>
  );
  const save = (
    <Button
      tone={isHandedOver ? 'accent' : 'plain'}
      class="min-w-24"
      onClick={() => setSaving(true)}
    >
      {t.save}
    </Button>
  );
  return (
    <div class="mx-auto flex w-full max-w-6xl flex-col gap-4 px-3 pt-1 pb-8 sm:px-5">
      <DayHeading summary={summarise(games, players, now())} />
      {tournaments && <tournaments.ResultOffers received={received} />}
      {held.isAllHere ? (
        <Notice text={held.message}>
          <LinkButton to={held.route}>{t.showSaved}</LinkButton>
        </Notice>
      ) : (
        isHandedOver && <Notice text={t.saveToPlay}>{save}</Notice>
      )}
      {isHandedOver && safariNote}
      <DayResults
        games={games}
        players={players}
        actions={<ShareButton tone="plain" games={games} players={players} />}
        card={(game) => (
          <ResultSummary key={game.view.id} shown={game}>
            <LinkButton to={`${SHARED_ROUTE}?game=${game.view.id}#${fragment}`} class="grow">
              {isTypedIn(game.view) ? historyText.open : matchText.replay}
            </LinkButton>
          </ResultSummary>
        )}
      />
      {!held.isAllHere && !isHandedOver && <Notice text={t.notStored}>{save}</Notice>}
      {!isHandedOver && safariNote}
      {saving && <SaveDialog received={received} onClose={() => setSaving(false)} />}
    </div>
  );
}
