import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Paged } from '../../components/Paged.tsx';
import { Panel } from '../../components/Panel.tsx';
import { Pill } from '../../components/Pill.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { Club } from '../../domain/club/club.ts';
import type { UndoPlan } from '../../domain/formats/sheets/import/undo.ts';
import { type ImportLog, importOf, isUndone } from '../../domain/records/import-log.ts';
import { formatShortDate } from '../../i18n/figures.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { readImports } from '../../store/sheets/imports.ts';
import { UndoDialog } from './UndoDialog.tsx';

interface HistoryProps {
  club: Club;
  busy: boolean;
  onUndo: (plan: UndoPlan) => void;
}

const PAGE_SIZE = 5;

function contentsOf(log: ImportLog): string {
  const { kind, imported } = importOf(log);
  return t.things(kind, imported);
}

export function History({ club, busy, onUndo }: HistoryProps): JSX.Element {
  const logs = useLoaded(() => (busy ? undefined : readImports().catch(() => [])), [club, busy]);
  const [asked, setAsked] = useState<ImportLog | null>(null);
  const confirm = (shown: UndoPlan): void => {
    setAsked(null);
    onUndo(shown);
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
        <UndoDialog club={club} log={asked} onConfirm={confirm} onClose={() => setAsked(null)} />
      )}
    </Panel>
  );
}
