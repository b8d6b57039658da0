import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Pill } from '../../components/Pill.tsx';
import { withPin } from '../../components/pin-gate.ts';
import { useLoaded } from '../../components/use-loaded.ts';
import { formatShortDate } from '../../i18n/figures.ts';
import { importText as t } from '../../i18n/import.ts';
import { type ImportLog, importOf, isUndone } from '../../sheets/import-log.ts';
import { readImports } from '../../store/imports.ts';

interface HistoryProps {
  /** Anything that changes when the database has. */
  version: unknown;
  busy: boolean;
  onUndo: (log: ImportLog) => void;
}

const PAGE_SIZE = 5;

function contentsOf(log: ImportLog): string {
  const { kind, imported } = importOf(log);
  return t.things(kind, imported);
}

export function History({ version, busy, onUndo }: HistoryProps): JSX.Element {
  const logs = useLoaded(() => (busy ? undefined : readImports().catch(() => [])), [version, busy]);
  const [asked, setAsked] = useState<ImportLog | null>(null);
  const confirm = (log: ImportLog): null => {
    setAsked(null);
    withPin(() => onUndo(log));
    return null;
  };
  const item = (log: ImportLog): JSX.Element => {
    const { file, at } = importOf(log);
    return (
      <li key={log.id}>
        <span>
          <bdi>{file}</bdi> {contentsOf(log)} · {formatShortDate(at)}
        </span>
        {isUndone(log) ? (
          <Pill tone="muted">{t.isUndone}</Pill>
        ) : (
          <Button aria-label={t.undoOne(file)} disabled={busy} onClick={() => setAsked(log)}>
            {t.undo}
          </Button>
        )}
      </li>
    );
  };
  return (
    <Panel title={t.history}>
      {logs?.length ? (
        <Paged label={t.history} items={logs} size={PAGE_SIZE}>
          {(page) => (
            <ul aria-label={t.history} class="sheet-list">
              {page.map(item)}
            </ul>
          )}
        </Paged>
      ) : (
        logs && <p class="text-muted">{t.noHistory}</p>
      )}
      {asked && (
        <FormDialog
          danger
          title={t.undoTitle}
          action={t.undoConfirm}
          onSubmit={() => confirm(asked)}
          onClose={() => setAsked(null)}
        >
          <p>{t.undoHelp(contentsOf(asked), importOf(asked).file)}</p>
        </FormDialog>
      )}
    </Panel>
  );
}
