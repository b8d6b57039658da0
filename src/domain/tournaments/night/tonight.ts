import type { Seconds } from '../../core/record.ts';
import type { TournamentView } from '../view.ts';

/** The club nights that have begun and are not put away, latest first. */
export function nightsOf(all: Iterable<TournamentView>): TournamentView[] {
  return [...all]
    .filter(({ settings, started }) => settings.format === 'clubNight' && started)
    .filter(({ deleted, archived }) => !deleted && !archived)
    .sort((a, b) => b.createdAt - a.createdAt);
}

/** One that nobody ended last week is not under way. One that was drawn for after `since` is, also past midnight. */
export function nightUnderWay(
  nights: readonly TournamentView[],
  today: string,
  since: Seconds,
): TournamentView | undefined {
  return nights.find(
    ({ status, settings, log }) =>
      status === 'running' &&
      (settings.date === today ||
        (settings.date < today && log.events.some(({ at }) => at > since))),
  );
}
