import type { JSX } from 'preact';
import { Avatar } from '../../components/Avatar.tsx';
import { CARD } from '../../components/Page.tsx';
import { matchText } from '../../i18n/play.ts';
import { historyText as t } from '../../i18n/results.ts';
import type { SideStanding } from '../match/standings.ts';

export function Tally({ rows }: { rows: readonly SideStanding[] }): JSX.Element {
  return (
    <ol aria-label={t.tally} class={`${CARD} grid gap-2`}>
      {rows.map((row) => (
        <li key={row.player} class="flex min-w-0 items-center gap-2">
          <span class="w-6 shrink-0 whitespace-nowrap text-muted tabular-nums">
            {matchText.place(row.place)}
          </span>{' '}
          <Avatar person={row} />
          <bdi class="mr-auto min-w-0 font-semibold text-lg leading-tight">{row.name}</bdi>{' '}
          <span class="shrink-0 text-right leading-tight">
            <b class="block">{t.wins(row.wins)}</b>{' '}
            <span class="text-muted text-xs">{t.games(row.games)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}
