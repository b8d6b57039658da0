import type { JSX } from 'preact';
import { CARD, Section } from '../../components/Page.tsx';
import { matchText } from '../../i18n/play.ts';
import { watchText as t } from '../../i18n/watch.ts';
import { href } from '../../platform/paths.ts';
import { clubSlug } from '../../platform/space.ts';
import { useApp } from '../../store/use-store.ts';
import { type Spectated, takeMatches } from '../../store/watch/spectated.ts';
import { useFollowed } from '../../store/watch/use-followed.ts';
import { ChanceNow } from '../chance/ChanceNow.tsx';
import { GameCard } from '../lobby/GameCard.tsx';
import { headlineOf, useShown, useStored } from '../match/match-display.ts';
import { Dot } from './Dot.tsx';
import { placeOf } from './words.ts';

function LiveCard({ match }: { match: Spectated }): JSX.Element | null {
  const [shown] = useShown([match.view], match.players) ?? [];
  if (!shown) return null;
  const { view, ui, sides } = shown;
  return (
    <li class="grid min-w-0 grid-cols-1">
      <a
        href={href(`/watch/${view.id}`)}
        class={`${CARD} flex flex-col gap-1 ring-accent [--board-row:2.75rem] hover:ring-2 active:ring-2`}
      >
        <p class="flex items-center gap-1.5 text-sm">
          <b class="mr-auto flex shrink-0 items-center gap-1.5 text-danger">
            <Dot />
            {[t.live, placeOf(match)].filter(Boolean).join(' · ')}
          </b>{' '}
          <span class="truncate text-muted lg:text-right lg:wrap-anywhere lg:whitespace-normal">
            {headlineOf(shown)}
          </span>
        </p>
        <ui.MiniBoard state={view.state} sides={sides} />
        {ui.chanceWorker && <ChanceNow shown={shown} />}
      </a>
    </li>
  );
}

/** The club's games in play. This device's own open to be played on, and its first is not repeated. */
export function LiveGames(): JSX.Element | null {
  const { value = [], problem } = useFollowed(`clubs/${clubSlug}/live-games`, takeMatches);
  const unfinished = useApp(({ index }) => index.unfinished);
  const own = useStored(unfinished).shown?.slice(1) ?? [];
  const others = problem ? [] : value.filter(({ view }) => !unfinished.includes(view.id));
  if (own.length + others.length === 0) return null;
  return (
    <div data-news class="peer">
      <Section title={matchText.liveGames}>
        {/* One row on a phone, so that what is below stays put as games come and go. */}
        <ul
          aria-label={matchText.liveGames}
          class="-m-0.5 grid auto-cols-[minmax(min(17rem,88%),1fr)] grid-flow-col gap-2 overflow-x-auto p-0.5 lg:max-h-104 lg:grid-flow-row lg:grid-cols-[repeat(auto-fit,minmax(17rem,1fr))]"
        >
          {own.map((shown) => (
            <GameCard key={shown.view.id} shown={shown} />
          ))}
          {others.map((match) => (
            <LiveCard key={match.view.id} match={match} />
          ))}
        </ul>
      </Section>
    </div>
  );
}
