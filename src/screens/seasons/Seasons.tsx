import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Invitation } from '../../components/lawn/Invitation.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import type { Season } from '../../domain/club/season.ts';
import { firstDraft } from '../../domain/seasons/draft.ts';
import { seasonsOf } from '../../domain/seasons/seasons.ts';
import { listedSeason } from '../../domain/seasons/table.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { deviceZone, today } from '../../platform/calendar.ts';
import { href } from '../../platform/paths.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import { addSeason, tablesOf } from '../../store/club/seasons.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import type { ScopeProps } from '../club/scope.ts';
import { SeasonDialog } from './SeasonDialog.tsx';
import { SeasonList } from './SeasonList.tsx';
import { seasonRoute, subtitleOf } from './words.ts';

function Deleted({ seasons }: { seasons: readonly Season[] }): JSX.Element {
  return (
    <details>
      <summary class="cursor-pointer py-2.5 font-semibold text-muted">{t.deleted}</summary>
      <ul class="club-list">
        {seasons.map((season) => (
          <li key={season.id}>
            <a href={href(seasonRoute(season))}>
              <span class="min-w-0">
                <bdi class="block font-bold">{season.name}</bdi>{' '}
                <span class="text-muted text-sm">{subtitleOf(season)}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** The club's tab: the seasons of every game. */
export function Seasons({ scope: { club, game } }: ScopeProps): JSX.Element {
  const { route } = useLocation();
  const [isAdding, setAdding] = useState(false);
  const isOrganiser = useIsOrganiser();
  // The seasons are in the settings, and new ones written over lost ones would hide the loss.
  const lost = useMissingRecords().filter(({ kind }) => kind === 'club');
  if (lost.length > 0) return <MissingNotice missing={lost} />;

  const tables = tablesOf(club);
  const deleted = club.settings.seasons?.filter((season) => season.deleted) ?? [];
  const add = isOrganiser && (
    <Button tone="accent" class="self-start" onClick={() => setAdding(true)}>
      <Icon name="plus" class="size-4" />
      {t.add}
    </Button>
  );
  return (
    <>
      <MissingNotice missing={[...new Set(tables.flatMap(({ withheld }) => withheld))]} />
      {tables.length === 0 ? (
        <Invitation title={t.empty} help={t.emptyHelp}>
          {add}
        </Invitation>
      ) : (
        <>
          <SeasonList
            seasons={tables.map((table) => ({
              ...listedSeason(table),
              isWithheld: table.withheld.length > 0,
            }))}
          />
          {add}
        </>
      )}
      {isOrganiser && deleted.length > 0 && <Deleted seasons={deleted} />}
      {isAdding && (
        <SeasonDialog
          first={firstDraft(seasonsOf(club), { game, zone: deviceZone(), today: today() })}
          onSave={(settings) =>
            addSeason(settings, (id) => route(href(seasonRoute({ ...settings, id }))))
          }
          onClose={() => setAdding(false)}
        />
      )}
    </>
  );
}
