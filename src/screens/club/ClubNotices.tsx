import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Notice } from '../../components/Notice.tsx';
import { saveBackup } from '../../components/save-files.ts';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { type Club, hasDemo } from '../../domain/club/club.ts';
import { missingLeftOut } from '../../domain/club/missing-records.ts';
import { DAY, forgottenGames, resultsToBackUp } from '../../domain/club/reminders.ts';
import { clubText as t } from '../../i18n/club.ts';
import { shellText } from '../../i18n/shell.ts';
import { clubDatabase } from '../../platform/space.ts';
import { now } from '../../store/clock-and-ids.ts';
import { clubStore } from '../../store/club/club.ts';
import { removeDemo } from '../../store/club/demo.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import { isOn, noteTime, timeOf } from '../../store/club/preferences.ts';
import { useStore } from '../../store/use-store.ts';

const PUT_OFF_FOR = 7 * DAY;

function BackupReminder({ club }: { club: Club }): JSX.Element | null {
  const [answered, setAnswered] = useState(false);
  const due = useMemo(() => resultsToBackUp(club, timeOf('backed-up'), now()), [club]);
  if (answered || due === 0 || now() - timeOf('backup-put-off') < PUT_OFF_FOR) return null;
  const putOff = (): void => {
    noteTime('backup-put-off');
    setAnswered(true);
    shieldLastTap();
  };
  return (
    <Notice text={t.backupDue(due)}>
      <div class="flex flex-wrap justify-end gap-2">
        <Button tone="quiet" onClick={putOff}>
          {t.later}
        </Button>
        <Button data-once onClick={() => saveBackup().then(() => setAnswered(true))}>
          {shellText.saveBackup}
        </Button>
      </div>
    </Notice>
  );
}

export function ClubNotices({ club }: { club: Club }): JSX.Element {
  const incomplete = useStore(clubStore, (state) => state.incomplete);
  const leftOut = missingLeftOut(useMissingRecords());
  const forgotten = isOn('remind-unfinished') ? forgottenGames(club, now()) : [];
  const remove = async (): Promise<void> => {
    const removed = await removeDemo(club);
    if (!removed.ok && removed.code !== 'cancelled') showToast(t.demoFailed);
    shieldLastTap();
  };
  return (
    <div class="grid gap-2 empty:hidden">
      {incomplete && (
        <Notice urgent={incomplete === 'unavailable'} text={t.incomplete[incomplete]} />
      )}
      <MissingNotice missing={leftOut} />
      {hasDemo(club) && (
        <Notice text={t.demoNotice}>
          <Button data-once onClick={remove}>
            {t.removeDemo}
          </Button>
        </Notice>
      )}
      {isOn('remind-backup') && !clubDatabase && <BackupReminder club={club} />}
      {forgotten[0] && (
        <Notice text={t.forgotten(forgotten.length)}>
          <LinkButton to={`/game/${forgotten[0].id}`}>{t.openForgotten}</LinkButton>
        </Notice>
      )}
    </div>
  );
}
