import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { Dialog } from '../../components/Dialog.tsx';
import { Notice } from '../../components/Notice.tsx';
import type { BadRecord, ParsedBackup } from '../../domain/formats/backup.ts';
import type { MergeAnswers, MergeReport } from '../../domain/records/receive/incoming.ts';
import {
  planIncoming,
  preselectedAnswers,
  unknownPlayersIn,
} from '../../domain/records/receive/plan.ts';
import { formatList } from '../../i18n/format.ts';
import { practiceText } from '../../i18n/practice.ts';
import { settingsText, mergeText as t } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';
import { clubDatabase } from '../../platform/space.ts';
import { now } from '../../store/clock-and-ids.ts';
import type { OpenedBackup } from '../../store/sharing/restoring.ts';
import { useQuestions, WhoIsWho } from '../receive/WhoIsWho.tsx';

const NAMED = 3;

export function hasQuestions({ backup, received }: OpenedBackup): boolean {
  return backup.bad.length > 0 || unknownPlayersIn(received).length > 0;
}

/** What becomes of a backup's practice, if it has any that is not here. */
export function practiceNote({ records }: ParsedBackup, { fresh }: MergeReport): string | null {
  if (clubDatabase && records.practice.length > 0) return practiceText.notForClub;
  return fresh.practice > 0 ? practiceText.restored(fresh.practice) : null;
}

function describeBad(bad: readonly BadRecord[]): string {
  const sentences = (['damaged', 'newer'] as const).flatMap((why) => {
    const names = bad.flatMap((one) => (one.why === why ? shellText.recordName(one.key) : []));
    const rest = names.length > NAMED ? [t.more(names.length - NAMED)] : [];
    return names.length > 0 ? t.bad[why](formatList([...names.slice(0, NAMED), ...rest])) : [];
  });
  return [...sentences, t.badHelp].join(' ');
}

interface RestoreDialogProps {
  opened: OpenedBackup;
  onRestore(answers: MergeAnswers): void;
  onClose(): void;
}

/** Shown before a restore that has something to ask: who is who, or whether to go on without a record. */
export function RestoreDialog({ opened, onRestore, onClose }: RestoreDialogProps): JSX.Element {
  const { backup, received } = opened;
  const questions = useQuestions(received);
  // Not for each answer, since planning a large backup takes seconds.
  const { report } = useMemo(
    () => planIncoming(received, preselectedAnswers(questions.unknownPlayers), now()),
    [received],
  );
  const { player, tournament } = report.fresh;
  const newPlayers =
    player + preselectedAnswers(questions.unknownPlayers).size - questions.answers.size;
  const practice = practiceNote(backup, report);
  const footer = (
    <>
      <Button onClick={onClose}>{shellText.cancel}</Button>
      <Button tone="accent" data-once onClick={() => onRestore(questions.answers)}>
        {backup.bad.length > 0 ? t.restoreRest : t.restore}
      </Button>
    </>
  );
  return (
    <Dialog title={t.restoreTitle} onClose={onClose} footer={footer}>
      {backup.bad.length > 0 && <Notice urgent text={describeBad(backup.bad)} />}
      <p class="font-semibold text-lg">{t.willRestore(settingsText.describeMerge(report))}</p>
      {newPlayers + tournament > 0 && <p class="text-muted">{t.alsoNew(newPlayers, tournament)}</p>}
      {practice && <p class="text-muted">{practice}</p>}
      <WhoIsWho {...questions} />
    </Dialog>
  );
}
