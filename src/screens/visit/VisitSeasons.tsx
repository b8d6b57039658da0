import type { JSX } from 'preact';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import type { ListedSeason, SeasonTable } from '../../domain/seasons/table.ts';
import { clubText } from '../../i18n/club.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { SubPage } from '../club/SubPage.tsx';
import { SeasonEvents } from '../seasons/SeasonEvents.tsx';
import { NoSeason, SeasonFrame } from '../seasons/SeasonFrame.tsx';
import { SeasonList } from '../seasons/SeasonList.tsx';
import { SeasonOutput } from '../seasons/SeasonOutput.tsx';
import { SeasonStandings } from '../seasons/SeasonStandings.tsx';
import { Answered } from './Answered.tsx';
import { NoClub } from './Closed.tsx';

export function VisitSeasons(): JSX.Element {
  return (
    <Answered<{ seasons: ListedSeason[] }> route="/seasons" missing={<NoClub />}>
      {({ seasons }) => (
        <SubPage title={clubText.sections.seasons} back="/club">
          {seasons.length === 0 ? (
            <Invitation title={t.empty} help={t.emptyHelp} />
          ) : (
            <SeasonList seasons={seasons} />
          )}
        </SubPage>
      )}
    </Answered>
  );
}

export function VisitSeason({ id }: { id: string }): JSX.Element {
  return (
    <Answered<SeasonTable> route={`/seasons/${id}`} missing={<NoSeason />}>
      {(table) => (
        <SeasonFrame season={table}>
          <SeasonStandings table={table} />
          {table.rows.length > 0 && <SeasonOutput table={table} />}
          <SeasonEvents table={table} />
        </SeasonFrame>
      )}
    </Answered>
  );
}
