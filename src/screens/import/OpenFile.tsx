import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { type ImportChoices, optionsFor } from '../../domain/formats/sheets/import/options.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import type { SheetLayout } from '../../domain/formats/sheets/sheet-layout.ts';
import { DEFAULT_GAME } from '../../games/registry.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { dayOf } from '../../platform/calendar.ts';
import { now } from '../../store/clock-and-ids.ts';
import { planSheet, readImports } from '../../store/sheets/imports.ts';
import { type FileRefusal, openSheet, type SheetSource } from '../../store/sheets/sheet-files.ts';
import { Names } from './Names.tsx';
import { Preview } from './Preview.tsx';
import { Progress, showProgress } from './Progress.tsx';
import { Questions, rowsToCheck } from './Questions.tsx';
import { Reading } from './Reading.tsx';
import { Summary } from './Summary.tsx';
import type { ImportDraft, SheetsProps } from './scope.ts';
import { useTask } from './use-task.ts';
import { WorksheetQuestion } from './Worksheets.tsx';

interface OpenFileProps extends SheetsProps {
  layouts: readonly SheetLayout[];
  content: File | string;
  name: string;
  saving: boolean;
  onCommit: (plan: ImportPlan) => void;
  onClose: (refusal?: FileRefusal) => void;
}

export function OpenFile(props: OpenFileProps): JSX.Element {
  const { club, games, layouts, content, name, saving, onCommit, onClose } = props;
  const { tournament = '' } = useLocation().query;
  const [source, setSource] = useState<SheetSource>({ content });
  const [chosen, setChosen] = useState<Partial<ImportChoices>>({ tournament });

  const opened = useTask((watch) => openSheet(source, layouts, watch), showProgress, [source]);
  const imports = useLoaded(() => readImports().catch(() => []), []);
  const sheet = imports && opened.value?.ok ? opened.value.value : undefined;
  const refusal = opened.value?.ok === false ? opened.value : undefined;
  useEffect(() => {
    if (refusal && !refusal.worksheets) onClose(refusal);
  }, [refusal]);

  const options = useMemo(() => {
    const usual = { layouts, imports: imports ?? [], game: DEFAULT_GAME, day: dayOf(now()) };
    return sheet ? optionsFor(sheet.table, chosen, usual) : null;
  }, [sheet, chosen]);
  const planned = useTask(
    (watch) =>
      sheet && options && !saving
        ? planSheet({ table: sheet.table, file: name }, options, games, watch)
        : null,
    showProgress,
    [options, club, saving],
  );
  const reading = <Progress label={t.busy.reading} onCancel={() => onClose()} />;
  if (refusal?.worksheets && opened.current) {
    const pick = (worksheet: string): void => setSource({ content, worksheet });
    return <WorksheetQuestion refusal={refusal} choice={refusal.worksheets} onPick={pick} />;
  }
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
  const pairs = plan?.pairs.filter(({ key, isDoubtful }) => isDoubtful && !options?.pairs.has(key));
  const toCheck = rowsToCheck(plan?.rows ?? []).length;
  const bar = plan && (
    <div class="sheet-bar">
      <p>
        {plan.ready ? t.leftOut(plan.counts) : t.answerFirst}
        {toCheck > 0 && `, ${t.rowsToCheck(toCheck)}`}
        {pairs && pairs.length > 0 && `, ${t.checkPairs}`}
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
          {plan && <Summary plan={plan} />}
          <Reading key={`${sheet.worksheets?.chosen} ${sheet.table.header?.line}`} draft={draft} />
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
