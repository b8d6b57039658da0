import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { guessLayout } from '../../domain/formats/sheets/import/guess-layout.ts';
import type { ImportOptions } from '../../domain/formats/sheets/import/job.ts';
import { mapColumns } from '../../domain/formats/sheets/import/mapping.ts';
import type { ParsedSheet } from '../../domain/formats/sheets/import/parsed-sheet.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import type { SheetLayout } from '../../domain/formats/sheets/layouts.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { dayOf } from '../../platform/calendar.ts';
import { now } from '../../store/clock-and-ids.ts';
import { planSheet } from '../../store/sheets/imports.ts';
import { type FileRefusal, openSheet, type SheetSource } from '../../store/sheets/sheet-files.ts';
import { Names } from './Names.tsx';
import { Preview } from './Preview.tsx';
import { Progress, showProgress } from './Progress.tsx';
import { Questions, rowsToCheck } from './Questions.tsx';
import { Reading } from './Reading.tsx';
import type { ImportDraft, SheetsProps } from './scope.ts';
import { useTask } from './use-task.ts';

interface OpenFileProps extends SheetsProps {
  layouts: readonly SheetLayout[];
  content: File | string;
  name: string;
  saving: boolean;
  onCommit: (plan: ImportPlan) => void;
  onClose: (refusal?: FileRefusal) => void;
}

/** What the user has chosen, over what the header suggests. */
function optionsFor(
  table: ParsedSheet,
  layouts: readonly SheetLayout[],
  chosen: Partial<ImportOptions>,
): ImportOptions | null {
  const cells = table.header?.cells ?? [];
  // Somebody who came from a tournament with a list of names wants them entered.
  const likely = layouts.toSorted((a, b) =>
    chosen.tournament ? Number(b.kind === 'entrants') - Number(a.kind === 'entrants') : 0,
  );
  const layout = chosen.layout ?? guessLayout(table, likely).layout;
  if (!layout) return null;
  return {
    game: DEFAULT_GAME,
    day: dayOf(now()),
    order: null,
    tournament: '',
    event: '',
    createPlayers: true,
    choices: new Map(),
    answers: new Map(),
    ...chosen,
    layout,
    columns: chosen.columns ?? mapColumns(layout, cells),
  };
}

export function OpenFile(props: OpenFileProps): JSX.Element {
  const { club, games, layouts, content, name, saving, onCommit, onClose } = props;
  const { tournament = '' } = useLocation().query;
  const [source, setSource] = useState<SheetSource>({ content });
  const [chosen, setChosen] = useState<Partial<ImportOptions>>({ tournament });

  const opened = useTask((watch) => openSheet(source, layouts, watch), showProgress, [source]);
  const sheet = opened.value?.ok ? opened.value.value : undefined;
  useEffect(() => {
    if (opened.value?.ok === false) onClose(opened.value);
  }, [opened.value]);

  const options = useMemo(
    () => (sheet ? optionsFor(sheet.table, layouts, chosen) : null),
    [sheet, chosen],
  );
  const planned = useTask(
    (watch) =>
      sheet && options && !saving
        ? planSheet({ table: sheet.table, file: name }, options, games, watch)
        : null,
    showProgress,
    [options, club, saving],
  );
  const reading = <Progress label={t.busy.reading} onCancel={() => onClose()} />;
  if (!sheet) return reading;

  // A plan for another table or another kind of file would be shown under the wrong columns.
  const fits = planned.value?.table === sheet.table && planned.value.layout === options?.layout;
  const plan = fits ? planned.value : undefined;
  const draft: ImportDraft = {
    ...{ club, games, layouts, source, sheet, options, plan },
    choose: (changes) => setChosen({ ...chosen, ...changes }),
    reread(changes) {
      setSource({ ...source, ...changes });
      if (!changes.encoding) setChosen({ tournament: chosen.tournament ?? '' });
    },
  };
  const unsure =
    plan?.suggestions.filter(({ key, chosen }) => !chosen && !options?.choices.has(key)).length ??
    0;
  const toCheck = rowsToCheck(plan?.rows ?? []).length;
  const bar = plan && (
    <div class="sheet-bar">
      <p>
        {plan.ready ? t.leftOut(plan.counts) : t.answerFirst}
        {toCheck > 0 && `, ${t.rowsToCheck(toCheck)}`}
        {unsure > 0 && `, ${t.toCheck(unsure)}`}
      </p>
      <Button tone="accent" disabled={!plan.ready} onClick={() => onCommit(plan)}>
        {t.commit(plan.layout.kind, plan.counts.imported)}
      </Button>
    </div>
  );
  return (
    <>
      <div class="sheet-draft" inert={saving}>
        <div>
          <Reading draft={draft} />
          <Names draft={draft} />
        </div>
        <div>
          <Questions draft={draft} />
          <Preview draft={draft} />
        </div>
      </div>
      {!saving && (opened.current && (planned.current || !options) ? bar : reading)}
    </>
  );
}
