import { type Dated, dayOfRound } from '../../../domain/tournaments/match-days.ts';
import { formatWeekday } from '../../../i18n/days.ts';
import { today } from '../../../platform/calendar.ts';
import { joined } from '../words.ts';

/** Such as "Tue 12 Jan · 18:00". Null outside a league. A match's own time is shown with its court. */
export function dayText(view: Dated, round: number, ownTime: string | null = null): string | null {
  const day = dayOfRound(view, round);
  return day && joined(formatWeekday(day.date, today()), !ownTime && day.time);
}
