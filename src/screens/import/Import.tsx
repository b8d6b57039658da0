import type { ComponentProps, JSX } from 'preact';
import { useCallback, useMemo, useRef, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Page } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { ReloadButton } from '../../components/ReloadButton.tsx';
import type { Result } from '../../domain/core/result.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import type { UndoPlan } from '../../domain/formats/sheets/import/undo.ts';
import { layoutsFor } from '../../domain/formats/sheets/layouts.ts';
import { exportText, problemText, importText as t } from '../../i18n/sheets.ts';
import type { ProgressWatcher } from '../../platform/slices.ts';
import type { Change } from '../../storage/device/changes.ts';
import type { WriteProblem } from '../../storage/errors.ts';
import { downloadSheet } from '../../store/sheets/exports.ts';
import { commitImport, commitWithProgress } from '../../store/sheets/imports.ts';
import { confirmVoids } from '../match/tournament-hooks.ts';
import { Chooser } from './Chooser.tsx';
import { Done } from './Done.tsx';
import { History } from './History.tsx';
import { takeHandedText } from './handed-text.ts';
import { OpenFile } from './OpenFile.tsx';
import { Progress, showProgress } from './Progress.tsx';
import type { SheetsProps } from './scope.ts';
import { describeRefusal, layoutName } from './words.ts';

const MOST_NAMED = 8;

type Task = 'saving' | 'undoing';

export function Import({ club, games }: SheetsProps): JSX.Element {
  const layouts = useMemo(() => layoutsFor(games), [games]);
  const templates = layouts.filter(({ template }) => template);
  const [open, setOpen] = useState<{ content: File | string } | null>(() => {
    const content = takeHandedText();
    return content === null ? null : { content };
  });
  const [finished, setFinished] = useState<ImportPlan | null>(null);
  const [notice, setNotice] = useState<ComponentProps<typeof Notice> | null>(null);
  const [task, setTask] = useState<Task | null>(null);
  const running = useRef<AbortController | null>(null);
  const name = open && (typeof open.content === 'string' ? t.pasted : open.content.name);

  const take = useCallback((content: File | string | null): void => {
    if (running.current) return;
    setOpen(content === null ? null : { content });
    setFinished(null);
    setNotice(null);
  }, []);
  const refuse = (cause: string, urgent = true, remedy?: JSX.Element): void => {
    setNotice({ text: `${cause} ${problemText.nothingChanged}`, urgent, children: remedy });
    scrollTo(0, 0);
  };
  const write = async (
    doing: Task,
    planned: readonly Change[],
    work: (changes: Change[], watch: ProgressWatcher) => Promise<Result<null, WriteProblem>>,
    then: () => void,
  ): Promise<void> => {
    if (running.current) return;
    running.current = new AbortController();
    const { signal } = running.current;
    const changes = await confirmVoids(planned);
    if (changes) {
      setTask(doing);
      setNotice(null);
    }
    const result = changes && (await work(changes, { signal, onProgress: showProgress }));
    running.current = null;
    setTask(null);
    if (!result) return;
    if (!result.ok) return refuse(problemText.writes[result.code], result.code !== 'cancelled');
    take(null);
    then();
    scrollTo(0, 0);
  };
  const commit = (plan: ImportPlan): Promise<void> =>
    write(
      'saving',
      plan.changes,
      (changes, watch) => commitImport({ ...plan, changes }, watch),
      () => setFinished(plan),
    );
  const undo = ({ changes, kept }: UndoPlan): Promise<void> =>
    write('undoing', changes, commitWithProgress, () => {
      const more = kept.length > MOST_NAMED ? [t.more(kept.length - MOST_NAMED)] : [];
      setNotice({ text: t.undone([...kept.slice(0, MOST_NAMED), ...more]) });
    });

  const toExport = (
    <LinkButton to="/export">
      <Icon name="download" />
      {exportText.title}
    </LinkButton>
  );
  return (
    <Page title={t.title} actions={toExport}>
      {notice && <Notice {...notice} />}
      {finished && <Done plan={finished} />}
      <Chooser open={name} onTake={take} />
      {open ? (
        <OpenFile
          key={open}
          {...{ club, games, layouts }}
          content={open.content}
          name={name ?? ''}
          saving={task !== null}
          onCommit={commit}
          onClose={(refusal) => {
            take(null);
            const remedy = refusal?.code === 'readerMissing' ? <ReloadButton /> : undefined;
            if (refusal) refuse(describeRefusal(refusal), true, remedy);
          }}
        />
      ) : (
        <div class="grid grid-cols-1 gap-3 md:grid-cols-2">
          <History club={club} busy={task !== null} onUndo={undo} />
          <Panel title={t.templates}>
            <p class="text-muted">{t.templatesHelp}</p>
            <div class="flex flex-wrap gap-2 *:grow">
              {templates.map((layout) => (
                <Button
                  key={layout.id}
                  aria-label={t.template(layoutName(layout))}
                  onClick={() =>
                    downloadSheet(`${layout.id}-template`, [...(layout.template ?? [])])
                  }
                >
                  <Icon name="download" />
                  {layoutName(layout)}
                </Button>
              ))}
            </div>
          </Panel>
        </div>
      )}
      {task && <Progress label={t.busy[task]} onCancel={() => running.current?.abort()} />}
    </Page>
  );
}
