import type { JSX } from 'preact';
import { href } from '../../platform/paths.ts';
import { MembersOnly } from './Closed.tsx';
import type { VisitProps } from './scope.ts';
import { VisitDisplay } from './VisitDisplay.tsx';
import { VisitProfile } from './VisitProfile.tsx';
import { VisitRankings } from './VisitRankings.tsx';
import { VisitSeason, VisitSeasons } from './VisitSeasons.tsx';
import { VisitTournament } from './VisitTournament.tsx';
import { VisitTournaments } from './VisitTournaments.tsx';

function pageAt([area, first, second]: string[], visit: VisitProps): JSX.Element {
  if (area === 'club' && first === 'players' && second)
    return <VisitProfile {...visit} id={second} />;
  if (area === 'club' && first === 'seasons')
    return second ? <VisitSeason id={second} /> : <VisitSeasons />;
  if (area !== 'tournaments' || first === 'new') return <MembersOnly />;
  return first ? <VisitTournament id={first} section={second} /> : <VisitTournaments />;
}

/** A public club's pages, at the addresses that its members use. */
export function Pages({ route, ...visit }: VisitProps & { route: string }): JSX.Element {
  if (['', 'index.html', 'club', 'club/rankings'].includes(route))
    return <VisitRankings {...visit} />;
  const [, displayed] = /^tournaments\/([^/]+)\/display$/.exec(route) ?? [];
  if (displayed) return <VisitDisplay id={displayed} />;
  return (
    <>
      <p class="mx-auto -mb-2 flex w-full max-w-6xl px-3 sm:px-5">
        <a href={href('/club')} class="flex min-h-11 min-w-11 items-center font-bold text-accent">
          <bdi>{visit.club.name}</bdi>
        </a>
      </p>
      {pageAt(route.split('/'), visit)}
    </>
  );
}
