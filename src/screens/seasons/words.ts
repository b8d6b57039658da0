import { round } from 'es-toolkit';
import type { Person } from '../../domain/club/club.ts';
import { labelOf } from '../../domain/core/names.ts';
import type { SeasonHeading, SeasonPlace, SeasonTable } from '../../domain/seasons/table.ts';
import { titleOf } from '../../games/registry.ts';
import { formatDays } from '../../i18n/days.ts';
import { formatList, formatNumber } from '../../i18n/format.ts';
import { punctuation } from '../../i18n/play.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { tournamentTableText, tournamentText } from '../../i18n/tournaments.ts';
import { clubRoute } from '../club/scope.ts';
import { joined } from '../tournaments/words.ts';

export function seasonRoute({ id, game }: Pick<SeasonHeading, 'id' | 'game'>): string {
  return clubRoute(game, 'seasons', id);
}

/** Three who share a place can each have a third of a point. */
export function formatPoints(points: number): string {
  return formatNumber(round(points, 2));
}

export function pointsText(points: number): string {
  return t.points(round(points, 2));
}

export function namesText(people: readonly Person[]): string {
  return formatList(people.map(labelOf));
}

/** Such as "Mölkky · 1 Jan – 31 Dec 2026". */
export function subtitleOf({
  game,
  from,
  to,
}: Pick<SeasonHeading, 'game' | 'from' | 'to'>): string {
  return joined(titleOf(game), formatDays(from, to));
}

/** Such as "2nd of 24 · 61 points". */
export function placeText({ rank, field, points }: SeasonPlace): string {
  return joined(
    tournamentTableText.placeOf(tournamentText.ordinal(rank), field),
    pointsText(points),
  );
}

/** How the table is made, in sentences. */
export function scoringText({ source, ...points }: SeasonTable['scoring']): string {
  const { places, takingPart, best, win, draw, loss } = points;
  const given =
    source === 'events'
      ? [
          t.placePoints(punctuation.series(places.map(String)), takingPart),
          best && t.bestCount(best),
        ]
      : [t.matchPoints(win, draw, loss)];
  return [...given, t.ties[source]].filter(Boolean).join(' ');
}
