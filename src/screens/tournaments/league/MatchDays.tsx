import type { JSX } from 'preact';
import type { Fixture } from '../../../domain/tournaments/fixture.ts';
import { roundsToPlay } from '../../../domain/tournaments/match-days.ts';
import { leagueText as t } from '../../../i18n/leagues.ts';
import { today } from '../../../platform/calendar.ts';
import { Idle } from '../play/Rounds.tsx';
import type { ShownProps } from '../scope.ts';
import { CalendarButton } from './CalendarButton.tsx';
import { dayText } from './words.ts';

interface MatchDaysProps extends ShownProps {
  children: (fixtures: Fixture[]) => JSX.Element;
}

/** What a league has to play today or next, each day under its date. */
export function MatchDays({ scope, children }: MatchDaysProps): JSX.Element {
  const { view } = scope;
  const now = today();
  const rounds = roundsToPlay(view, now);
  const next = rounds.find(({ date }) => date >= now)?.date;
  const titleOf = (date: string): string => {
    if (date < now) return t.overdue;
    return date === now ? t.today : date === next ? t.nextDay : t.early;
  };
  return (
    <>
      {rounds.map(({ number, date, fixtures }) => {
        const whole = view.rounds.find((round) => round.number === number);
        return (
          <div key={number} class="flex flex-col gap-2">
            <h3 class="mt-1 leading-tight">
              <b class="block text-accent text-sm">{titleOf(date)}</b>{' '}
              <b class="text-xl">{dayText(view, number)}</b>
            </h3>
            {children(fixtures)}
            {whole && date === next && <Idle scope={scope} round={whole} />}
          </div>
        );
      })}
      <CalendarButton scope={scope} />
    </>
  );
}
