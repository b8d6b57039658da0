import type { JSX } from 'preact';
import { Choice } from '../../../components/Choice.tsx';
import {
  eventResultsSheet,
  eventTableSheet,
} from '../../../domain/formats/sheets/export/event-sheets.ts';
import { isIndividual } from '../../../domain/tournaments/settings.ts';
import { progressiveText as t } from '../../../i18n/night.ts';
import { downloadSheet } from '../../../store/sheets/exports.ts';
import { namesOf } from '../../club/match-words.ts';
import type { GameParts, ScopeProps } from '../scope.ts';

/** The spreadsheets of an event whose players change partners, once it has a result. */
export function EventExports({
  scope: { club, view },
  game: { results },
}: ScopeProps & { game: GameParts }): JSX.Element | null {
  if (!isIndividual(view.settings.format) || !view.fixtures.some(({ result }) => result))
    return null;
  const nameOf = (id: string): string => club.memberOf.get(id)?.name ?? namesOf(club, [id]).join();
  return (
    <>
      {results && (
        <Choice
          label={t.export}
          detail={t.exportHelp}
          onClick={() => downloadSheet('results', eventResultsSheet(view, results, nameOf))}
        />
      )}
      <Choice
        label={t.exportTable}
        detail={t.exportTableHelp}
        onClick={() => downloadSheet('table', eventTableSheet(view, nameOf))}
      />
    </>
  );
}
