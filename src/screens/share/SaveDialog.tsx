import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Notice } from '../../components/Notice.tsx';
import { Switch } from '../../components/Switch.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { Incoming } from '../../domain/records/receive/incoming.ts';
import { planIncoming } from '../../domain/records/receive/plan.ts';
import { settingsText, receiveText as t } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';
import { href } from '../../platform/paths.ts';
import { now } from '../../store/clock-and-ids.ts';
import { readIncoming } from '../../store/sharing/receiving.ts';
import { type Received, saveLink } from '../../store/sharing/sharing.ts';
import { confirmIncoming } from '../receive/confirm-incoming.ts';
import { useQuestions, WhoIsWho } from '../receive/WhoIsWho.tsx';

interface SaveDialogProps {
  received: Received;
  onClose: () => void;
}

type ProblemCode = keyof typeof t.problems;

function Problem({ code }: { code: ProblemCode }): JSX.Element {
  return <Notice urgent text={`${t.problems[code]} ${t.nothingChanged}`} />;
}

function Saving({
  received,
  incoming,
  onClose,
}: SaveDialogProps & { incoming: Incoming }): JSX.Element {
  const { route } = useLocation();
  const questions = useQuestions(incoming);
  const { answers } = questions;
  const preview = useMemo(() => planIncoming(incoming, answers, now()).report, [incoming, answers]);
  const [today, setToday] = useState(true);
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<ProblemCode | null>(null);
  const { views } = received;
  const anyEnded = views.some(({ status }) => status !== 'playing');

  const save = (): Promise<void> =>
    confirmIncoming(incoming, answers, async (changes, report) => {
      setBusy(true);
      const saved = await saveLink(changes, today);
      setBusy(false);
      if (!saved.ok) return setFailure(saved.code === 'cancelled' ? null : saved.code);
      showToast(t.saved(settingsText.describeMerge(report)));
      if (report.contested.length > 0) route(href('/history'));
      else if (!anyEnded) route(href(`/game/${views[0]?.id}`));
      else route(href(today ? '/history' : '/history/past'));
    });

  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      <Button tone="accent" data-once disabled={busy} onClick={save}>
        {t.confirm(views.length)}
      </Button>
    </>
  );
  return (
    <Dialog title={t.saveTitle} onClose={onClose} footer={footer}>
      <p class="font-semibold text-lg">{t.willSave(settingsText.describeMerge(preview))}</p>
      {anyEnded && (
        <Switch label={t.addToToday} help={t.addToTodayHelp} checked={today} onChange={setToday} />
      )}
      <WhoIsWho {...questions} />
      {failure && <Problem code={failure} />}
    </Dialog>
  );
}

export function SaveDialog({ received, onClose }: SaveDialogProps): JSX.Element | null {
  const incoming = useLoaded(() => readIncoming('link', received.records), [received]);
  if (!incoming) return null;
  if (incoming.ok)
    return <Saving received={received} incoming={incoming.value} onClose={onClose} />;
  return (
    <Dialog title={t.saveTitle} onClose={onClose}>
      <Problem code={incoming.code} />
    </Dialog>
  );
}
