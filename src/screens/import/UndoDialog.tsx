import type { JSX } from 'preact';
import { FormDialog } from '../../components/FormDialog.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import type { Club } from '../../domain/club/club.ts';
import type { MatchSummary } from '../../domain/club/summary.ts';
import { labelOf } from '../../domain/core/names.ts';
import type { UndoPlan } from '../../domain/formats/sheets/import/undo.ts';
import { type ImportLog, importOf } from '../../domain/records/import-log.ts';
import { formatNumber } from '../../i18n/format.ts';
import { punctuation } from '../../i18n/play.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { planUndoOf } from '../../store/sheets/imports.ts';
import { scoreLine } from '../club/match-words.ts';

interface UndoDialogProps {
  club: Club;
  log: ImportLog;
  onConfirm: (plan: UndoPlan) => void;
  onClose: () => void;
}

const MOST_MATCHES = 3;
const MOST_NAMES = 8;

function Part(props: { title: string; count: number; lines?: string[] }): JSX.Element | null {
  const { title, count, lines = [] } = props;
  return count > 0 ? (
    <div>
      <h3 class="font-bold">{punctuation.labelled(title, formatNumber(count))}</h3>
      {lines.map((line, at) => (
        <p key={at} class="text-muted text-sm">
          {line}
        </p>
      ))}
    </div>
  ) : null;
}

const more = (count: number, shown: number): string[] =>
  count > shown ? [t.more(count - shown)] : [];

/** Shows what undoing an import would remove, put back and leave. */
export function UndoDialog({ club, log, onConfirm, onClose }: UndoDialogProps): JSX.Element | null {
  // Made again whenever the club changes, so that what is shown is what is done.
  const plan = useLoaded(() => planUndoOf(log), [club]);
  if (!plan) return null;
  const { removed, reverted, held, leaving, tournaments, kept } = plan;
  const matches = (title: string, all: readonly MatchSummary[]): JSX.Element => {
    const lines = all.slice(0, MOST_MATCHES).map((match) => scoreLine(club, match));
    return (
      <Part
        title={title}
        count={all.length}
        lines={[...lines, ...more(all.length, MOST_MATCHES)]}
      />
    );
  };
  const names = (title: string, all: readonly string[]): JSX.Element => {
    const shown = [...all.slice(0, MOST_NAMES), ...more(all.length, MOST_NAMES)];
    return <Part title={title} count={all.length} lines={[punctuation.series(shown)]} />;
  };
  const edited = removed.filter(({ revisions }) => revisions.at(-1)?.type === 'edited');
  const confirm = (): null => {
    onConfirm(plan);
    return null;
  };
  return (
    <FormDialog
      danger
      title={t.undoTitle}
      action={t.undoConfirm}
      onSubmit={confirm}
      onClose={onClose}
    >
      <p>{t.undoHelp(importOf(log).file)}</p>
      {removed.length + leaving.length + tournaments.length === 0 && <p>{t.undoParts.nothing}</p>}
      {matches(t.undoParts.removes, removed)}
      {matches(t.undoParts.edited, edited)}
      {matches(t.undoParts.reverts, reverted)}
      {names(
        t.undoParts.tournaments,
        tournaments.map(({ settings }) => settings.name),
      )}
      {names(t.undoParts.players, leaving.map(labelOf))}
      <Part title={t.undoParts.held} count={held} />
      {names(t.undoParts.kept, kept)}
    </FormDialog>
  );
}
