import type { JSX } from 'preact';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { Notice } from '../../components/Notice.tsx';
import { setupOf } from '../../domain/core/match.ts';
import { failedRows } from '../../domain/formats/sheets/import/failed-rows.ts';
import type { ImportPlan } from '../../domain/formats/sheets/import/plan.ts';
import { withoutIsolates } from '../../i18n/isolate.ts';
import { importText as t } from '../../i18n/sheets.ts';
import { downloadSheet } from '../../store/sheets/exports.ts';
import { describeProblem } from './words.ts';

export function FailedRowsButton({ plan }: { plan: ImportPlan }): JSX.Element | null {
  const { table } = plan;
  const save = (): void =>
    downloadSheet(
      'failed-rows',
      failedRows(table, plan.rows, (problem, line) =>
        withoutIsolates(describeProblem(table, problem, line)),
      ),
    );
  return plan.counts.failed > 0 ? (
    <Button onClick={save}>
      <Icon name="download" />
      {t.downloadFailed}
    </Button>
  ) : null;
}

/** Where what came in can be seen. */
function routeTo({
  layout: { kind },
  traces,
  writes: {
    matches: [match],
    edits: [edit],
  },
}: ImportPlan): string {
  const [amended] = traces.amended;
  if (amended) return `/tournaments/${amended.tournament}`;
  const game = match ? setupOf(match).game : edit?.view.setup.game;
  if (kind === 'matches') return game ? `/club?game=${game}` : '/club';
  return kind === 'players' ? '/club/players' : '/tournaments';
}

export function Done({ plan }: { plan: ImportPlan }): JSX.Element {
  return (
    <Notice text={t.done(plan.layout.kind, plan.counts)}>
      <div class="flex flex-wrap gap-1.5 *:grow">
        <FailedRowsButton plan={plan} />
        <LinkButton to={routeTo(plan)} tone="accent">
          {t.see}
        </LinkButton>
      </div>
    </Notice>
  );
}
