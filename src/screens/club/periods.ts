import { ALL_TIME, type Period } from '../../domain/club/period.ts';
import type { Seconds } from '../../domain/core/record.ts';
import type { rankingsText } from '../../i18n/club.ts';
import { dayOf, parseDay, startOfDay, startOfYear } from '../../platform/calendar.ts';

export type PeriodName = keyof typeof rankingsText.periods;

export interface PeriodChoice {
  period: PeriodName;
  /** As date fields hold them. One that is empty leaves that end open. */
  from: string;
  to: string;
}

export function periodOf({ period, from, to }: PeriodChoice, now: Seconds): Period {
  const lastDays = (days: number): Period => ({
    from: startOfDay(dayOf(now) - days + 1),
    to: Infinity,
  });
  switch (period) {
    case 'all':
      return ALL_TIME;
    case 'month':
      return lastDays(30);
    case 'quarter':
      return lastDays(90);
    case 'year':
      return { from: startOfYear(now), to: startOfYear(now, 1) };
    case 'lastYear':
      return { from: startOfYear(now, -1), to: startOfYear(now) };
    case 'custom': {
      const [first, last] = [parseDay(from), parseDay(to)];
      return { from: first ? startOfDay(first) : 0, to: last ? startOfDay(last + 1) : Infinity };
    }
  }
}
