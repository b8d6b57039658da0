import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { BackupReminder } from '../../components/BackupReminder.tsx';
import { Button, LinkButton } from '../../components/Button.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Notice } from '../../components/Notice.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { type Club, hasDemo } from '../../domain/club/club.ts';
import { missingLeftOut } from '../../domain/club/missing-records.ts';
import { forgottenGames, resultsToBackUp } from '../../domain/club/reminders.ts';
import { clubText as t } from '../../i18n/club.ts';
import { clubDatabase } from '../../platform/space.ts';
import { now } from '../../store/clock-and-ids.ts';
import { clubStore } from '../../store/club/club.ts';
import { removeDemo } from '../../store/club/demo.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import { isOn, timeOf } from '../../store/club/preferences.ts';
import { useStore } from '../../store/use-store.ts';

export function ClubNotices({ club }: { club: Club }): JSX.Element {
  const incomplete = useStore(clubStore, (state) => state.incomplete);
  const leftOut = missingLeftOut(useMissingRecords());
  const forgotten = isOn('remind-unfinished') ? forgottenGames(club, now()) : [];
  const unsaved = useMemo(
    () => (clubDatabase ? 0 : resultsToBackUp(club, timeOf('backed-up'), now())),
    [club],
  );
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
      {unsaved > 0 && <BackupReminder text={t.backupDue(unsaved)} later={t.later} />}
      {forgotten[0] && (
        <Notice text={t.forgotten(forgotten.length)}>
          <LinkButton to={`/game/${forgotten[0].id}`}>{t.openForgotten}</LinkButton>
        </Notice>
      )}
    </div>
  );
}
