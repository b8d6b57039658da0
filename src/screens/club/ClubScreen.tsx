import type { ComponentType, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { lazy, useLocation } from 'preact-iso';
import { useLoaded } from '../../components/use-loaded.ts';
import { latestGame } from '../../domain/club/profile.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { clubText as t } from '../../i18n/club.ts';
import { formatPercent } from '../../i18n/figures.ts';
import { clubStore, ladderOf, useClub } from '../../store/club/club.ts';
import { setOn } from '../../store/club/preferences.ts';
import { useStore } from '../../store/use-store.ts';
import { NotFound } from '../NotFound.tsx';
import { SeasonPage } from '../seasons/SeasonPage.tsx';
import { Seasons } from '../seasons/Seasons.tsx';
import { Activity } from './Activity.tsx';
import { Analytics } from './analytics/Analytics.tsx';
import { ClubFrame, type SectionName } from './ClubFrame.tsx';
import { Players } from './players/Players.tsx';
import { Profile } from './profile/Profile.tsx';
import { Rankings } from './Rankings.tsx';
import { EditResult } from './results/EditResult.tsx';
import { RecordResult } from './results/RecordResult.tsx';
import { Results } from './results/Results.tsx';
import { loadParts, type ScopeProps } from './scope.ts';
import './club.css';

// It brings the tournaments' code, which the rest of the club does without.
const ClubNight = lazy(() => import('./night/ClubNight.tsx'));

const SECTIONS: Record<SectionName, ComponentType<ScopeProps>> = {
  rankings: Rankings,
  seasons: Seasons,
  players: Players,
  results: Results,
  activity: Activity,
  analytics: Analytics,
};

const isSection = (name: string): name is SectionName => Object.hasOwn(SECTIONS, name);

function Loading(): JSX.Element | null {
  const progress = useStore(clubStore, (state) => state.progress);
  return progress > 0 && progress < 1 ? (
    <p role="status" class="py-10 text-center text-muted">
      {t.loading(formatPercent(progress))}
    </p>
  ) : null;
}

export default function ClubScreen(route: { section?: string; id?: string }): JSX.Element {
  const { section = 'rankings', id } = route;
  const { query, url } = useLocation();
  const club = useClub();
  const parts = useLoaded(loadParts, []);
  const shown = useRef({ url: '', game: '' });
  useEffect(() => setOn('club-opened', true), []);
  if (!club || !parts) return <Loading />;

  // Chosen once for an address, so that a result from another tab cannot swap a half-filled form.
  if (shown.current.url !== url) {
    const asked = query.game ?? '';
    const game = parts.has(asked) ? asked : latestGame(club, club.memberOf.get(id ?? ''));
    shown.current = { url, game: game ?? DEFAULT_GAME };
  }
  const { game } = shown.current;
  const part = parts.get(game);
  if (!part) return <NotFound />;
  const scope = { club, game, part, parts, ladder: ladderOf(club, game) };

  if (id && section === 'players') return <Profile key={id} scope={scope} id={id} />;
  if (id && section === 'results') return <EditResult key={id} scope={scope} id={id} />;
  if (id && section === 'seasons') return <SeasonPage key={id} scope={scope} id={id} />;
  if (id) return <NotFound />;
  if (section === 'record') return <RecordResult scope={scope} />;
  if (section === 'night') return <ClubNight scope={scope} club={club} />;
  if (!isSection(section)) return <NotFound />;
  const Section = SECTIONS[section];
  return (
    <ClubFrame scope={scope} section={section}>
      <Section scope={scope} />
    </ClubFrame>
  );
}
