import type { JSX } from 'preact';
import { Button } from '../../../components/Button.tsx';
import { ChartTable } from '../../../components/charts/ChartTable.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { MissingNotice } from '../../../components/MissingNotice.tsx';
import { Panel } from '../../../components/Panel.tsx';
import { printNow, usePrintable } from '../../../components/use-printable.tsx';
import { analyticsText as t } from '../../../i18n/club.ts';
import { AccuracyPanel } from '../../chance/AccuracyPanel.tsx';
import { NoGames } from '../Empty.tsx';
import { GamePicker } from '../GamePicker.tsx';
import type { ScopeProps } from '../scope.ts';
import { chartSectionsOf } from './chart-sections.tsx';
import { Report } from './Report.tsx';

const PAGE_SIZE = 10;

export function Analytics({ scope }: ScopeProps): JSX.Element {
  const { club, game, ladder, parts } = scope;
  usePrintable(() => <Report club={club} parts={parts} />);
  return (
    <>
      <div class="flex flex-wrap items-center gap-2">
        <GamePicker scope={scope} />
        <Button tone="quiet" class="ml-auto" data-once onClick={printNow}>
          <Icon name="print" />
          {t.print}
        </Button>
      </div>
      <MissingNotice missing={ladder.withheld} />
      {ladder.matches.length === 0 ? (
        !ladder.withheld && <NoGames game={game} />
      ) : (
        <div key={game} class="club-panels">
          {chartSectionsOf(club, ladder, PAGE_SIZE).map(({ title, note, chart, table }) => (
            <Panel key={title} title={title}>
              {chart}
              <p class="text-muted text-sm">{note}</p>
              {table && <ChartTable>{table}</ChartTable>}
            </Panel>
          ))}
          <AccuracyPanel scope={scope} />
        </div>
      )}
    </>
  );
}
