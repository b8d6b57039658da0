import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { DAYS_A_WEEK, leagueSettings, usualDay } from '../../../domain/tournaments/match-days.ts';
import type { MatchDays, TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { formatFullDay } from '../../../i18n/days.ts';
import { leagueText as t } from '../../../i18n/leagues.ts';
import { parseDay } from '../../../platform/calendar.ts';
import { isSoundInterval } from './checks.ts';

interface LeagueProps {
  settings: TournamentSettings;
  onChange: (changes: Partial<TournamentSettings>) => void;
}

/** Turns a round robin into a league, and back. */
export function LeagueSwitch({ settings, onChange }: LeagueProps): JSX.Element {
  return (
    <Switch
      label={t.spread}
      checked={Boolean(settings.matchDays)}
      onChange={(on) => onChange(on ? leagueSettings() : { matchDays: null })}
    />
  );
}

const UNIT_DAYS = { weeks: DAYS_A_WEEK, days: 1 };

type Unit = keyof typeof UNIT_DAYS;

/** A league's first day, time and interval. From the size of the `field` it says when it ends. */
export function LeagueFields({
  settings,
  field,
  onChange,
}: LeagueProps & { field: number }): JSX.Element | null {
  const { date, legs, matchDays } = settings;
  const [picked, setPicked] = useState<Unit>('weeks');
  if (!matchDays) return null;
  const { everyDays, time } = matchDays;
  const unit = everyDays % DAYS_A_WEEK > 0 ? 'days' : picked;
  const count = everyDays / UNIT_DAYS[unit];
  const change = (changes: Partial<MatchDays>): void =>
    onChange({ matchDays: { ...matchDays, ...changes } });
  const setInterval = (to: number | null, by: Unit): void => {
    setPicked(by);
    change({ everyDays: (to ?? Number.NaN) * UNIT_DAYS[by] });
  };
  const isSound = isSoundInterval(everyDays);
  const rounds = (field + (field % 2) - 1) * legs;
  const last = field > 1 && isSound && parseDay(date) !== null && usualDay(settings, rounds);
  return (
    <>
      <div class="grid grid-cols-[minmax(0,3fr)_minmax(0,2fr)] items-end gap-2 [&_input]:px-1.5">
        <TextField
          kind="date"
          label={t.firstDay}
          value={date}
          onInput={(date) => onChange({ date })}
        />
        <TextField
          kind="time"
          label={t.time}
          value={time ?? ''}
          onInput={(typed) => change({ time: typed.slice(0, 5) || null })}
        />
      </div>
      <NumberRow
        label={t.apart}
        value={count}
        invalid={!isSound}
        onChange={(typed) => setInterval(typed, unit)}
      />
      <Radios
        inline
        label={t.unit}
        items={Object.entries(t.units).map(([value, label]) => ({ value, label }))}
        value={unit}
        onPick={(by) => setInterval(count, by as Unit)}
      />
      {last && <p class="text-muted text-sm">{t.lastDay(formatFullDay(last.date))}</p>}
    </>
  );
}
