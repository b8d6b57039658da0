import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Section } from '../../components/Page.tsx';
import { isCounted } from '../../domain/core/tally.ts';
import { matchText as t } from '../../i18n/play.ts';
import { clubDatabase } from '../../platform/space.ts';
import { popularMatches } from '../../storage/device/replays.ts';
import { isOn } from '../../store/club/preferences.ts';
import { useApp } from '../../store/use-store.ts';
import { LazyClub } from '../club/lazy.ts';
import { AbsenceNotice } from '../match/AbsentMatch.tsx';
import { type MatchDisplay, useStored } from '../match/match-display.ts';
import { PasteLinkButton } from '../match/PasteLinkButton.tsx';
import { CurrentGameCard, GameCard } from './GameCard.tsx';

export { Today } from './Today.tsx';

const CARDS = { popular: 3, recent: 6 };

export function GameInProgress(): JSX.Element | null {
  const { shown, absences } = useStored(useApp(({ index }) => index.unfinished));
  const [current] = shown ?? [];
  if (!current) return <AbsenceNotice absences={absences} />;
  return (
    <section data-current aria-label={t.inProgress} class="grid min-w-0 grid-cols-1 gap-2">
      <AbsenceNotice absences={absences} />
      <CurrentGameCard shown={current} />
    </section>
  );
}

interface ShelfProps {
  title: string;
  games: readonly MatchDisplay[];
  replays?: ReadonlyMap<string, number>;
}

function Shelf({ title, games, replays }: ShelfProps): JSX.Element | null {
  if (games.length === 0) return null;
  return (
    <Section title={title}>
      <ul aria-label={title} class="grid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-3">
        {games.map((shown) => (
          <GameCard key={shown.view.id} shown={shown} replays={replays?.get(shown.view.id)} />
        ))}
      </ul>
    </Section>
  );
}

/** For somebody who uses the club, its code is fetched before they ask. A family never loads it. */
function warmClub(): void {
  if (isOn('club-opened')) void LazyClub.preload();
}

export function OtherGames(): JSX.Element | null {
  useEffect(warmClub, []);
  const index = useApp((state) => state.index);
  const live = useStored(index.unfinished).shown ?? [];
  const recent = useStored(index.recent.slice(0, CARDS.recent)).shown ?? [];
  // More than are shown, since some may since have been deleted or opened again.
  const popular = useStored(popularMatches(index).slice(0, 2 * CARDS.popular)).shown ?? [];
  return (
    <>
      {/* A club lists them with other people's. */}
      {!clubDatabase && <Shelf title={t.liveGames} games={live.slice(1)} />}
      <Shelf
        title={t.popularGames}
        games={popular
          .filter(({ view }) => isCounted(view) && view.steps.length > 0)
          .slice(0, CARDS.popular)}
        replays={new Map(index.replays)}
      />
      <Shelf title={t.recentGames} games={recent} />
      <div class="text-center">
        <PasteLinkButton />
      </div>
    </>
  );
}
