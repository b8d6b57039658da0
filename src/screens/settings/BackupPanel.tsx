import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FileButton } from '../../components/FileButton.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { saveBackup, saveSetAside } from '../../components/save-files.ts';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { MergeAnswers } from '../../domain/records/receive/incoming.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';
import { setAsideRecords } from '../../store/sharing/backups.ts';
import {
  type OpenedBackup,
  openBackup,
  type RestoreProblem,
  restoreBackup,
} from '../../store/sharing/restoring.ts';
import { useApp } from '../../store/use-store.ts';
import { confirmIncoming } from '../receive/confirm-incoming.ts';
import { hasQuestions, practiceNote, RestoreDialog } from './RestoreDialog.tsx';
import { SettingsPanel } from './SettingsPanel.tsx';

export function BackupPanel(): JSX.Element {
  const [result, setResult] = useState<{ text: string; failed?: true } | null>(null);
  const [asking, setAsking] = useState<OpenedBackup | null>(null);
  const fail = (problem: RestoreProblem): void =>
    setResult({ text: `${t.problems[problem]} ${t.nothingChanged}`, failed: true });

  const takeIn = ({ backup, received }: OpenedBackup, answers: MergeAnswers): Promise<void> =>
    confirmIncoming(received, answers, async (changes, report) => {
      setResult({ text: t.restoring });
      const written = await restoreBackup(backup, changes);
      if (!written.ok) return written.code === 'cancelled' ? setResult(null) : fail(written.code);
      const unread = backup.unread.length + backup.bad.length;
      const notes = [practiceNote(backup, report), unread > 0 && t.restoredUnread(unread)];
      setResult({ text: [t.restored(report), ...notes].filter(Boolean).join(' ') });
    });

  const restore = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    setResult({ text: t.restoring });
    try {
      const opened = await openBackup(file);
      setResult(null);
      if (!opened.ok) fail(opened.code);
      else if (hasQuestions(opened.value)) setAsking(opened.value);
      else await takeIn(opened.value, new Map());
    } catch {
      // The rules that check the games could not be loaded.
      setResult(null);
      showToast(shellText.brokenHelp);
    }
    // Or choosing the same file again would do nothing.
    input.value = '';
  };

  return (
    <SettingsPanel icon="download" title={t.backup}>
      <p class="text-muted">{t.backupHelp}</p>
      <div class="flex flex-wrap gap-2 *:grow">
        <Button tone="accent" data-once onClick={saveBackup}>
          <Icon name="download" />
          {t.saveBackup}
        </Button>
        <FileButton accept=".json,.txt,application/json,text/plain" onChoose={restore}>
          <Icon name="upload" />
          {t.restore}
        </FileButton>
      </div>
      {result && <Notice urgent={result.failed} text={result.text} />}
      {asking && (
        <RestoreDialog
          opened={asking}
          onClose={() => setAsking(null)}
          onRestore={(answers) => {
            setAsking(null);
            void takeIn(asking, answers);
          }}
        />
      )}
    </SettingsPanel>
  );
}

export function SetAsidePanel(): JSX.Element | null {
  const version = useApp((state) => state.archiveVersion + state.index.damaged.length);
  const records = useLoaded(() => setAsideRecords().catch(() => []), [version]);
  if (!records?.length) return null;
  return (
    <SettingsPanel icon="flag" title={t.setAside}>
      <p class="text-muted">{t.setAsideHelp}</p>
      <ul class="list-disc pl-5">
        {records.map(({ key }, index) => (
          <li key={index}>{shellText.recordName(key)}</li>
        ))}
      </ul>
      <Button onClick={saveSetAside}>
        <Icon name="download" />
        {t.downloadSetAside}
      </Button>
    </SettingsPanel>
  );
}
