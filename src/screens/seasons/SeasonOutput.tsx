import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, LinkButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { printNow, usePrintable } from '../../components/use-printable.tsx';
import { seasonSheet } from '../../domain/formats/sheets/export/season-sheet.ts';
import { listedSeason, phaseOf, type SeasonTable } from '../../domain/seasons/table.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { shellText } from '../../i18n/shell.ts';
import { now } from '../../store/clock-and-ids.ts';
import { personFor } from '../club/MemberLink.tsx';
import { clubRoute } from '../club/scope.ts';
import { SummaryDialog } from '../share/SummaryDialog.tsx';
import type { ShareSummary } from '../share/summary.ts';
import { chooseSeason } from './chosen-season.ts';
import { SeasonRows, type TableProps } from './SeasonStandings.tsx';
import { formatPoints, namesText, scoringText, subtitleOf } from './words.ts';

function summarise(table: SeasonTable): ShareSummary {
  const phase = phaseOf(table, now());
  const champions = phase === 'over' ? listedSeason(table).leaders : [];
  return {
    headline: champions.length > 0 ? t.wonBy(namesText(champions), table.name) : table.name,
    subtitle: subtitleOf(table),
    playedAt: Math.min(now(), table.period.to - 1),
    winners: champions.slice(0, 2).map(personFor),
    rows: table.rows.map(({ member, rank, points }) => ({
      ...personFor(member),
      place: rank,
      figure: formatPoints(points),
    })),
    games: [],
    highlights: phase === 'over' ? [] : [t.phases[phase]],
  };
}

function Share({ table, onClose }: TableProps & { onClose: () => void }): JSX.Element {
  const summary = useMemo(() => summarise(table), [table.rows]);
  return <SummaryDialog title={t.share} summary={summary} onClose={onClose} />;
}

function Paper({ table }: TableProps): JSX.Element {
  return (
    <div class="space-y-3 [&_.faces]:hidden [&_bdi]:line-clamp-none">
      <div>
        <h1 class="font-bold text-2xl">{summarise(table).headline}</h1>
        <p>{subtitleOf(table)}</p>
      </div>
      <SeasonRows table={table} />
      <p class="text-sm">{scoringText(table.scoring)}</p>
    </div>
  );
}

async function saveSheet(table: SeasonTable): Promise<void> {
  try {
    const { downloadSheet } = await import('../../store/sheets/exports.ts');
    downloadSheet('season', seasonSheet(table));
  } catch {
    showToast(shellText.fileFailed);
  }
}

/** The table as a card, on paper and as a spreadsheet, and the way to its season's ratings. */
export function SeasonOutput({ table }: TableProps): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  usePrintable(() => <Paper table={table} />);
  return (
    <div class="flex flex-wrap gap-2 *:grow sm:*:grow-0">
      <Button tone="accent" onClick={() => setSharing(true)}>
        <Icon name="share" />
        {t.share}
      </Button>
      <Button onClick={printNow}>
        <Icon name="print" />
        {t.print}
      </Button>
      <Button data-once onClick={() => saveSheet(table)}>
        <Icon name="download" />
        {t.export}
      </Button>
      <LinkButton to={clubRoute(table.game)} onClick={() => chooseSeason(table.id)}>
        <Icon name="chart" />
        {t.rankings}
      </LinkButton>
      {isSharing && <Share table={table} onClose={() => setSharing(false)} />}
    </div>
  );
}
