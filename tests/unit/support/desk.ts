import { viewAfterChanges } from '../../../src/domain/tournaments/consequences.ts';
import { unloggedCalls } from '../../../src/domain/tournaments/desk/logged-calls.ts';
import type { Fixture, FixtureMatch } from '../../../src/domain/tournaments/fixture.ts';
import type { TournamentView } from '../../../src/domain/tournaments/view.ts';
import { afterMatch, dueNow, matchAt, pairText, started } from './tournaments.ts';

/** 10:00 in Helsinki on the day of the tests' tournaments. */
export const TEN = Date.UTC(2026, 5, 14, 7) / 1000;

export const TIMED = { startTime: '10:00', timeZone: 'Europe/Helsinki', matchMinutes: 20 };

/** As the phone or the server leaves it after each change. */
export function logged(view: TournamentView): TournamentView {
  const calls = unloggedCalls(view);
  return calls.length > 0 ? viewAfterChanges(view, calls) : view;
}

export function calling(...[format, field, settings]: Parameters<typeof started>): TournamentView {
  return logged(started(format, field, { callCourts: true, ...TIMED, ...settings }));
}

/** A match that the first side wins, so many minutes after ten. */
export function resultAt(
  fixture: Fixture,
  minute: number,
  extra: Partial<FixtureMatch> = {},
): FixtureMatch {
  const places = fixture.sides.map((_, side) => side + 1);
  const at = TEN + Math.round(minute * 60);
  const scores = places.map((place) => 60 - 10 * place);
  return matchAt(fixture, [50, 40], { places, scores, playedAt: at, endedAt: at, ...extra });
}

export function finish(
  view: TournamentView,
  ...given: Parameters<typeof resultAt>
): TournamentView {
  return logged(afterMatch(view, given[0].match?.id, resultAt(...given)));
}

export function onCourt(view: TournamentView, court: number): Fixture {
  const found = dueNow(view).find((fixture) => fixture.court === court && !fixture.queued);
  if (!found) throw new Error(`Court ${court} is free`);
  return found;
}

/** Such as "1 a v b, 2 c v d, 2 e v f queued". */
export const boardText = (view: TournamentView): string =>
  dueNow(view)
    .map((fixture) => `${fixture.court} ${pairText(fixture)}${fixture.queued ? ' queued' : ''}`)
    .sort()
    .join(', ');
