import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Switch } from '../../components/Switch.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { settingsText } from '../../i18n/settings.ts';
import { receiveText as t } from '../../i18n/share.ts';
import { shellText } from '../../i18n/shell.ts';
import { href } from '../../platform/paths.ts';
import { previewSave, type Received, type SaveProblem, saveReceived } from '../../store/sharing.ts';
import { withReceivedCheck } from '../match/tournament-hooks.ts';

export function SaveDialog({
  received,
  onClose,
}: {
  received: Received;
  onClose: () => void;
}): JSX.Element | null {
  const { route } = useLocation();
  const preview = useLoaded(() => previewSave(received), [received]);
  const [today, setToday] = useState(true);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<SaveProblem | null>(null);
  if (!preview) return null;

  const { views } = received;
  const anyEnded = views.some(({ status }) => status !== 'playing');
  const report = preview.ok ? preview.value : null;
  const anyNew = !!report && report.added + report.updated + report.diverged > 0;
  const problem = preview.ok ? failure : preview.code;

  const save = async (): Promise<void> => {
    setBusy(true);
    const saved = await saveReceived(received, today);
    setBusy(false);
    if (!saved.ok) {
      setFailure(saved.code);
      return;
    }
    showToast(t.saved(settingsText.describeMerge(saved.value)));
    // A diverged game has to be chosen in History before it can be played on.
    if (saved.value.diverged > 0) route(href('/history'));
    else if (!anyEnded) route(href(`/game/${views[0]?.id}`));
    else route(href(today ? '/history' : '/history/past'));
  };

  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      <Button
        tone="accent"
        disabled={busy || !report}
        onClick={() => withReceivedCheck(views, save)}
      >
        {t.confirm(views.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={t.saveTitle} onClose={onClose} footer={footer}>
      {report && (
        <p class="font-semibold text-lg">
          {anyNew ? t.willSave(settingsText.describeMerge(report)) : t.nothingNew}
        </p>
      )}
      {anyNew && <p class="text-muted text-sm">{t.sameNames}</p>}
      {anyNew && anyEnded && (
        <Switch label={t.addToToday} help={t.addToTodayHelp} checked={today} onChange={setToday} />
      )}
      {problem && <Notice urgent text={`${t.problems[problem]} ${t.nothingChanged}`} />}
    </Dialog>
  );
}
