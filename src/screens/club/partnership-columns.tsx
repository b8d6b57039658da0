import type { TableColumn } from '../../components/DataTable.tsx';
import type { PartnerFigures } from '../../domain/club/public.ts';
import { clubText } from '../../i18n/club.ts';
import { formatPercent, formatShortDate } from '../../i18n/figures.ts';
import { Change } from './Change.tsx';

const t = clubText.columns;

export const PARTNERSHIP_COLUMNS: readonly TableColumn<PartnerFigures>[] = [
  { label: t.games, cell: ({ games }) => games },
  { label: t.winRate, cell: ({ winRate }) => formatPercent(winRate) },
  { label: t.change, cell: ({ change }) => <Change by={change} /> },
  {
    label: t.lastPlayed,
    cell: ({ lastPlayedAt }) => (
      <span class="club-date text-muted text-xs">{formatShortDate(lastPlayedAt)}</span>
    ),
  },
];
