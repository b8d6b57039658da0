import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { DataTable, type TableColumn } from '../../components/DataTable.tsx';
import { Panel } from '../../components/Panel.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import {
  type Accuracy,
  JUDGED,
  type Scores,
  type Tenth,
  trialOf,
} from '../../domain/club/chance/accuracy.ts';
import { playedMatches } from '../../domain/club/chance/evidence.ts';
import { gameUi, loadGameUi } from '../../games/registry.ts';
import { chanceText, accuracyText as t } from '../../i18n/chance.ts';
import { formatPercent } from '../../i18n/figures.ts';
import { formatNumber, locale } from '../../i18n/format.ts';
import { DATABASE } from '../../store/storage.ts';
import type { ClubScope, ScopeProps } from '../club/scope.ts';
import { chanceWorker } from './worker.ts';

/** A tenth with fewer forecasts than this would show only noise. */
const FEWEST_IN_TENTH = 30;

function formatScore(score: number): string {
  return score.toLocaleString(locale(), { minimumFractionDigits: 3, maximumFractionDigits: 3 });
}

function Tables({ accuracy }: { accuracy: Accuracy }): JSX.Element {
  const { matches, forecasts, elo, tenths } = accuracy;
  const scoreColumns: TableColumn<[string, keyof Scores]>[] = [
    { label: t.when, kind: 'name', cell: ([label]) => label },
    { label: chanceText.title, kind: 'strong', cell: ([, when]) => formatScore(forecasts[when]) },
    { label: t.eloAlone, cell: ([, when]) => formatScore(elo[when]) },
  ];
  const tenthColumns: TableColumn<Tenth>[] = [
    { label: t.said, kind: 'name', cell: ({ expected, count }) => formatPercent(expected / count) },
    { label: t.won, kind: 'strong', cell: ({ won, count }) => formatPercent(won / count) },
    { label: t.forecasts, cell: ({ count }) => formatNumber(count) },
  ];
  const stages: [string, keyof Scores][] = [
    [t.atStart, 'atStart'],
    [t.inPlay, 'inPlay'],
  ];
  const filled = tenths.filter(({ count }) => count >= FEWEST_IN_TENTH);
  return (
    <>
      <p>{t.tested(matches)}</p>
      <DataTable label={t.error} columns={scoreColumns} rows={stages} rowKey={([label]) => label} />
      <p class="text-muted text-sm">{t.errorHelp}</p>
      {filled.length > 0 && (
        <>
          <DataTable
            label={t.tenths}
            columns={tenthColumns}
            rows={filled}
            rowKey={(row) => tenths.indexOf(row)}
          />
          <p class="text-muted text-sm">{t.tenthsHelp}</p>
        </>
      )}
    </>
  );
}

/** It has a worker of its own, which ends with the page, since it may take seconds. */
function useAccuracy(
  { club, game, ladder }: ClubScope,
  start: () => Worker,
): Accuracy | 'failed' | undefined {
  const [accuracy, setAccuracy] = useState<Accuracy | 'failed'>();
  // A throw in a live game makes a new ladder, but changes none of its matches.
  const finished = ladder.matches.reduce((count, { revisions }) => count + 1 + revisions.length, 0);
  useEffect(() => {
    const worker = chanceWorker(start);
    let isWanted = true;
    worker
      .ask('accuracy', DATABASE, trialOf(ladder, playedMatches(club, game)))
      .catch(() => 'failed' as const)
      .then((found) => isWanted && setAccuracy(found))
      .finally(worker.stop);
    return () => {
      isWanted = false;
      worker.stop();
    };
  }, [finished, club.members.length, club.settings.k]);
  return accuracy;
}

function Tested({ scope, start }: ScopeProps & { start: () => Worker }): JSX.Element {
  const accuracy = useAccuracy(scope, start);
  if (accuracy && accuracy !== 'failed' && accuracy.matches >= JUDGED.fewestMatches)
    return <Tables accuracy={accuracy} />;
  if (!accuracy) return <p class="text-muted">{t.working}</p>;
  return (
    <p class="text-muted">
      {accuracy === 'failed' ? chanceText.failed : t.tooFew(accuracy.matches, JUDGED.fewestMatches)}
    </p>
  );
}

/** How win chance did on the club's own games. Nothing for a game that has none. */
export function AccuracyPanel({ scope }: ScopeProps): JSX.Element | null {
  const { game } = scope;
  useLoaded(() => loadGameUi(game).catch(() => undefined), [game]);
  const start = gameUi(game)?.chanceWorker;
  if (!start) return null;
  return (
    <Panel title={t.title}>
      <Tested scope={scope} start={start} />
    </Panel>
  );
}
