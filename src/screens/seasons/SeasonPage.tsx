import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { IconButton } from '../../components/Button.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { UndoLine, useUndo } from '../../components/UndoLine.tsx';
import { missingLeftOut } from '../../domain/club/missing-records.ts';
import type { Season, SeasonSettings } from '../../domain/club/season.ts';
import { draftOf } from '../../domain/seasons/draft.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import {
  amendSeason,
  countEvent,
  deleteSeason,
  restoreSeason,
  tableOf,
} from '../../store/club/seasons.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { SubPage } from '../club/SubPage.tsx';
import type { ScopeProps } from '../club/scope.ts';
import { SeasonDialog } from './SeasonDialog.tsx';
import { SeasonEvents } from './SeasonEvents.tsx';
import { NoSeason, SeasonFrame } from './SeasonFrame.tsx';
import { SeasonOutput } from './SeasonOutput.tsx';
import { SeasonStandings } from './SeasonStandings.tsx';

function OpenSeason({ scope: { club }, season }: ScopeProps & { season: Season }): JSX.Element {
  const [isEditing, setEditing] = useState(false);
  const isOrganiser = useIsOrganiser();
  const leftOut = missingLeftOut(useMissingRecords());
  const undo = useUndo();
  const { id, name } = season;
  const table = tableOf(club, season);
  const close = (): void => setEditing(false);
  const save = (settings: SeasonSettings): void =>
    amendSeason(season, settings, (takeBack) => {
      if (takeBack) undo.offer(t.changes.seasonAmended(settings.name), takeBack);
      close();
    });
  if (season.deleted) {
    return (
      <SeasonFrame season={table}>
        <UndoLine text={t.changes.seasonDeleted(name)} onUndo={() => restoreSeason(id)} />
        <p class="text-muted">{t.deletedHelp}</p>
      </SeasonFrame>
    );
  }
  const edit = isOrganiser && (
    <IconButton
      icon="pencil"
      tone="plain"
      label={t.edit}
      class="shrink-0"
      onClick={() => setEditing(true)}
    />
  );
  return (
    <SeasonFrame season={table} action={edit}>
      {undo.line}
      <MissingNotice missing={[...table.withheld, ...leftOut]} />
      {table.withheld.length === 0 && <SeasonStandings table={table} />}
      {table.rows.length > 0 && <SeasonOutput table={table} />}
      <SeasonEvents
        table={table}
        onCount={isOrganiser ? (event, counts) => countEvent(id, event, counts) : undefined}
      />
      {isEditing && (
        <SeasonDialog
          first={draftOf(season)}
          onSave={save}
          onDelete={() => deleteSeason(id, close)}
          onClose={close}
        />
      )}
    </SeasonFrame>
  );
}

export function SeasonPage({ scope, id }: ScopeProps & { id: string }): JSX.Element {
  const isOrganiser = useIsOrganiser();
  const lost = useMissingRecords().filter(({ kind }) => kind === 'club');
  const season = scope.club.settings.seasons?.find((one) => one.id === id);
  if (season && (isOrganiser || !season.deleted))
    return <OpenSeason scope={scope} season={season} />;
  if (lost.length === 0) return <NoSeason />;
  return (
    <SubPage title={t.season} back="/club">
      <MissingNotice missing={lost} />
    </SubPage>
  );
}
