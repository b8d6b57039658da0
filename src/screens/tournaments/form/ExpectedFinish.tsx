import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { matchFormatOf } from '../../../domain/core/match-format.ts';
import { timetableOf } from '../../../domain/tournaments/desk/timetable.ts';
import { trialEvent } from '../../../domain/tournaments/desk/trial.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import type { TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { timetableText as t } from '../../../i18n/desk.ts';
import { formatDuration } from '../../../i18n/format.ts';
import { dayOf, makeDay } from '../../../platform/calendar.ts';
import { now } from '../../../store/clock-and-ids.ts';
import { rulesFor } from '../../../store/rules.ts';
import { clockText } from '../desk/expected-times.ts';
import type { GameParts } from '../scope.ts';
import { checkSettings } from './checks.ts';

interface ExpectedFinishProps {
  settings: TournamentSettings;
  game: string;
  shape: GameParts['shape'];
  /** How many have entered. */
  field: number;
}

function estimate({ settings: typed, game, shape, field }: ExpectedFinishProps): string | null {
  const checked = checkSettings(typed, game, shape);
  if (!checked.ok || isLeague(typed)) return null;
  const formatOf = (options: unknown): ReturnType<typeof matchFormatOf> =>
    matchFormatOf(rulesFor(game), options);
  const view = trialEvent(game, checked.value, field, formatOf);
  const { from = 0, finish = null } = view ? timetableOf(view, now()) : {};
  if (!view || finish === null) return null;
  const length = formatDuration(finish - from);
  const hasStart = Boolean(typed.startTime) || typed.date === makeDay(dayOf(now()));
  return hasStart ? t.takesUntil(length, clockText(view, finish)) : t.takes(length);
}

/** How long the event in a form would take. Nothing, until the form describes one that can be drawn. */
export function ExpectedFinish(props: ExpectedFinishProps): JSX.Element | null {
  const { game, field } = props;
  // Typing the name must not draw the event again.
  const settings = { ...props.settings, name: '?' };
  const text = useMemo(
    () => estimate({ ...props, settings }),
    [JSON.stringify(settings), game, field],
  );
  return text ? (
    <p data-testid="expected-finish" class="font-semibold leading-tight">
      {text}
    </p>
  ) : null;
}
