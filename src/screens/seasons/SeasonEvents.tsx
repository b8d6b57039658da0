import type { JSX } from 'preact';
import { Section } from '../../components/Page.tsx';
import { Paged } from '../../components/Paged.tsx';
import type { SeasonEvent, SeasonTable } from '../../domain/seasons/table.ts';
import { formatFullDay } from '../../i18n/days.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { href } from '../../platform/paths.ts';
import { Tick } from '../club/Tick.tsx';
import { tournamentRoute } from '../tournaments/scope.ts';
import { joined } from '../tournaments/words.ts';

const PAGE_SIZE = 20;

interface SeasonEventsProps {
  table: SeasonTable;
  /** Given for an organiser, who can leave an event out. */
  onCount?: (event: string, counts: boolean) => void;
}

export function SeasonEvents({ table, onCount }: SeasonEventsProps): JSX.Element | null {
  if (table.events.length === 0) return null;
  const row = ({ id, name, date, isAwaited, isLeftOut }: SeasonEvent): JSX.Element => {
    return (
      <li key={id}>
        <a href={href(tournamentRoute(id))}>
          <span class="min-w-0 grow">
            <bdi class="block font-bold">{name}</bdi>{' '}
            <span class="text-muted text-sm">
              {joined(formatFullDay(date), isLeftOut ? t.leftOut : isAwaited && t.notYet)}
            </span>
          </span>
        </a>
        {onCount && (
          <Tick
            label={t.counts(name)}
            checked={!isLeftOut}
            onChange={(counts) => onCount(id, counts)}
          />
        )}
      </li>
    );
  };
  return (
    <Section title={t.columns.events}>
      {onCount && <p class="text-muted text-sm">{t.countsHelp}</p>}
      <Paged label={t.columns.events} items={table.events} size={PAGE_SIZE}>
        {(page) => (
          <ul aria-label={t.columns.events} class="club-list">
            {page.map(row)}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
