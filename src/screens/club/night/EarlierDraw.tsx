import type { JSX } from 'preact';
import { Panel } from '../../../components/Panel.tsx';
import type { People } from '../../../domain/club/club.ts';
import { clubText } from '../../../i18n/club.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { tournamentPlayText } from '../../../i18n/tournaments.ts';
import { href } from '../../../platform/paths.ts';
import type { EarlierDraw as Draw } from '../../../store/club/night.ts';
import { joined } from '../../tournaments/words.ts';
import { namesOf } from '../match-words.ts';

/** The games of an evening during which the app was updated from format 1. */
export function EarlierDraw({ club, draw }: { club: People; draw: Draw }): JSX.Element {
  return (
    <Panel title={t.earlierDraw}>
      <ul class="club-list">
        {draw.tables.map(({ sides, match }, position) => {
          const names = joined(...sides.map((ids) => clubText.side(namesOf(club, ids))));
          return (
            <li key={position}>
              {match ? <a href={href(`/game/${match}`)}>{names}</a> : <div>{names}</div>}
            </li>
          );
        })}
      </ul>
      {draw.resting.length > 0 && (
        <p class="text-muted">{tournamentPlayText.sittingOut(namesOf(club, draw.resting))}</p>
      )}
    </Panel>
  );
}
