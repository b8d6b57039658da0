import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Avatar } from '../../components/Avatar.tsx';
import { Button, LinkButton } from '../../components/Button.tsx';
import { CARD, Section } from '../../components/Page.tsx';
import { showToast } from '../../components/Toast.tsx';
import type { ListedOnlineGame, OnlineAction } from '../../domain/core/online.ts';
import { onlineText as t } from '../../i18n/online.ts';
import { matchText } from '../../i18n/play.ts';
import { href } from '../../platform/paths.ts';
import { actOnline, followOnlineList } from '../../store/online/online.ts';
import { useOneAtATime } from '../account/use-one-at-a-time.ts';
import { failureWords } from '../account/words.ts';
import { invitationWords, opponentIn, opponentName, useTerms } from './terms.ts';

function headingFor(game: ListedOnlineGame): string {
  const name = opponentName(game);
  if (game.phase === 'playing') return (game.isYourTurn ? t.yourTurnAgainst : t.against)(name);
  if (game.phase !== 'ended') return invitationWords(game);
  return game.offer?.side === game.side ? t.waitingFor(name) : t.asksRematch(name);
}

function Card({ game }: { game: ListedOnlineGame }): JSX.Element {
  const { route } = useLocation();
  const [isBusy, run] = useOneAtATime();
  const terms = useTerms(game);
  const opponent = opponentIn(game);
  const answer = (action: OnlineAction): Promise<void> =>
    run(async () => {
      const { failure } = await actOnline(game.id, action);
      if (failure) showToast(failureWords(failure));
      else if (action.type === 'accept') route(href(`/game/${game.id}`));
    });
  const isAsked = game.phase === 'invited' && !game.isHost;
  return (
    <li class={`${CARD} flex flex-col justify-between gap-2.5`}>
      <div class="flex items-center gap-2.5">
        {opponent && <Avatar person={{ name: opponent.name, ...opponent.look }} />}
        <div class="min-w-0">
          <h3 class="font-bold text-lg leading-tight">{headingFor(game)}</h3>
          <p class="text-muted text-sm">{terms}</p>
        </div>
      </div>
      <div class="flex gap-2 *:grow">
        {isAsked && (
          <>
            <Button aria-disabled={isBusy} onClick={() => answer({ type: 'decline' })}>
              {t.decline}
            </Button>
            <Button tone="accent" aria-disabled={isBusy} onClick={() => answer({ type: 'accept' })}>
              {t.accept}
            </Button>
          </>
        )}
        {game.phase === 'declined' && (
          <Button onClick={() => answer({ type: 'withdraw' })}>{t.dismiss}</Button>
        )}
        {!isAsked && game.phase !== 'declined' && (
          <LinkButton to={`/game/${game.id}`} tone={game.isYourTurn ? 'accent' : 'plain'}>
            {game.phase === 'playing' ? matchText.continue : t.open}
          </LinkButton>
        )}
      </div>
    </li>
  );
}

/** On Home: a member's invitations and online games. */
export function OnlineGames(): JSX.Element | null {
  const [games, setGames] = useState<ListedOnlineGame[]>([]);
  useEffect(() => followOnlineList(setGames), []);
  if (games.length === 0) return null;
  return (
    <Section title={t.onlineGames}>
      <ul aria-label={t.onlineGames} class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {games.map((game) => (
          <Card key={game.id} game={game} />
        ))}
      </ul>
    </Section>
  );
}
