import type { MatchView } from '../../domain/core/fold.ts';
import type { Seconds } from '../../domain/core/record.ts';
import { IDLE_LIMIT } from '../../storage/device/play-session.ts';

/**
 * When the latest stretch of play among some games began, so that an evening which runs past
 * midnight keeps its date. Games saved from a link can be far older, or dated by a wrong clock.
 */
export function dayBegan(views: readonly MatchView[], now: Seconds): Seconds {
  const all = views.map(({ setup }) => setup.playedAt).sort((a, b) => b - a);
  const past = all.filter((at) => at < now + IDLE_LIMIT);
  const [latest = now, ...earlier] = past.length > 0 ? past : all;
  return earlier.reduce((began, at) => (began - at < IDLE_LIMIT ? at : began), latest);
}
