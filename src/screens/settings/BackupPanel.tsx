import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button, buttonClass } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Panel } from '../../components/Panel.tsx';
import { saveBackup, saveSetAside } from '../../components/save-files.ts';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { settingsText as t } from '../../i18n/settings.ts';
import { shellText } from '../../i18n/shell.ts';
import { type Restored, restoreBackup, setAsideRecords } from '../../store/backups.ts';
import { useApp } from '../../store/use-store.ts';
import { withVoidReport } from '../match/tournament-hooks.ts';

function describeRestore(result: Restored): string {
  if (result.ok) {
    const { unread } = result.value;
    return unread > 0
      ? `${t.restored(result.value)} ${t.restoredUnread(unread)}`
      : t.restored(result.value);
  }
  const cause =
    result.code === 'badRecord'
      ? t.badRecord[result.why](t.record[result.kind](result.position))
      : t.problems[result.code];
  return `${cause} ${t.nothingChanged}`;
}

export function BackupPanel(): JSX.Element {
  const [result, setResult] = useState<Restored | 'busy' | null>(null);
  const restore = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    setResult('busy');
    try {
      setResult(await withVoidReport(() => restoreBackup(file)));
    } catch {
      // The rules that check the games could not be loaded.
      setResult(null);
      showToast(shellText.brokenHelp);
    }
    // Or choosing the same file again would do nothing.
    input.value = '';
  };

  return (
    <Panel title={t.backup}>
      <p class="text-muted">{t.backupHelp}</p>
      <div class="flex flex-wrap gap-2 *:grow">
        <Button tone="accent" data-once onClick={saveBackup}>
          <Icon name="download" />
          {t.saveBackup}
        </Button>
        <label
          class={buttonClass({
            class: 'relative outline-ink outline-offset-2 has-focus-visible:outline-3',
          })}
        >
          <Icon name="upload" />
          {t.restore}
          <input
            type="file"
            accept=".json,.txt,application/json,text/plain"
            onChange={({ currentTarget }) => restore(currentTarget)}
            class="absolute inset-0 size-full cursor-pointer opacity-0"
          />
        </label>
      </div>
      {result === 'busy' && <Notice text={t.restoring} />}
      {result && result !== 'busy' && <Notice urgent={!result.ok} text={describeRestore(result)} />}
    </Panel>
  );
}

export function SetAsidePanel(): JSX.Element | null {
  const version = useApp((state) => state.archiveVersion + state.index.damaged.length);
  const records = useLoaded(() => setAsideRecords().catch(() => []), [version]);
  if (!records?.length) return null;
  return (
    <Panel title={t.setAside}>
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
    </Panel>
  );
}
