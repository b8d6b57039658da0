import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAY } from '../domain/club/reminders.ts';
import { shellText } from '../i18n/shell.ts';
import { now } from '../store/clock-and-ids.ts';
import { isOn, noteTime, timeOf } from '../store/club/preferences.ts';
import { Button } from './Button.tsx';
import { Notice } from './Notice.tsx';
import { saveBackup } from './save-files.ts';
import { shieldLastTap } from './taps.ts';

const PUT_OFF_FOR = 7 * DAY;

interface BackupReminderProps {
  /** What the last backup lacks. */
  text: string;
  /** The label of the button that puts it off. */
  later: string;
}

/** Shows nothing while the reminder is switched off or put off. */
export function BackupReminder({ text, later }: BackupReminderProps): JSX.Element | null {
  const [answered, setAnswered] = useState(false);
  const isPutOff = now() - timeOf('backup-put-off') < PUT_OFF_FOR;
  if (answered || isPutOff || !isOn('remind-backup')) return null;
  const putOff = (): void => {
    noteTime('backup-put-off');
    setAnswered(true);
    shieldLastTap();
  };
  return (
    <Notice text={text}>
      <div class="flex flex-wrap justify-end gap-2">
        <Button tone="quiet" onClick={putOff}>
          {later}
        </Button>
        <Button data-once onClick={() => saveBackup().then(() => setAnswered(true))}>
          {shellText.saveBackup}
        </Button>
      </div>
    </Notice>
  );
}
