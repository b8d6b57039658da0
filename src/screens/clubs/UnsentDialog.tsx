import type { JSX } from 'preact';
import { type AnswerProps, askInDialog } from '../../components/ask-in-dialog.ts';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { clubsText as t } from '../../i18n/clubs.ts';
import { shellText } from '../../i18n/shell.ts';
import { databaseOf, type KeptClub } from '../../store/clubs/kept.ts';
import { findUnsent, type Unsent } from '../../store/clubs/on-device.ts';
import { downloadUnsent } from '../../store/sync/unsent.ts';
import { Note } from '../account/Note.tsx';

function UnsentDialog({ unsent, onDone }: AnswerProps<true> & { unsent: Unsent[] }): JSX.Element {
  const cancel = (): void => onDone(null);
  const footer = (
    <>
      <Button onClick={cancel}>{shellText.cancel}</Button>
      <Button tone="danger" onClick={() => onDone(true)}>
        {t.removeAnyway}
      </Button>
    </>
  );
  return (
    <Dialog title={t.notSent} onClose={cancel} footer={footer}>
      <p>{t.notSentHelp}</p>
      {unsent.map(({ club, count }) => (
        <Note key={databaseOf(club)} icon="clock" text={t.unsentIn(club.name, count)}>
          <Button
            tone="accent"
            onClick={() => downloadUnsent(club).catch(() => showToast(t.notRead))}
          >
            <Icon name="download" />
            {t.download}
          </Button>
        </Note>
      ))}
    </Dialog>
  );
}

/** Whether these clubs' data may leave the device. It asks only if something would be lost. */
export async function mayForget(clubs: readonly KeptClub[]): Promise<boolean> {
  const unsent = await findUnsent(clubs);
  if (unsent.length === 0) return true;
  return (
    (await askInDialog<true>((onDone) => <UnsentDialog unsent={unsent} onDone={onDone} />)) === true
  );
}
