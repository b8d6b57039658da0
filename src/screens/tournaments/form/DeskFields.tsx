import type { JSX } from 'preact';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { knownZone } from '../../../domain/core/days.ts';
import { matchFormatOf } from '../../../domain/core/match-format.ts';
import { canCall, isCalling } from '../../../domain/tournaments/desk/calling.ts';
import { usualMinutes } from '../../../domain/tournaments/desk/match-length.ts';
import { DESK_BOUNDS, type DeskSettings } from '../../../domain/tournaments/desk/settings.ts';
import { heatSizeOf } from '../../../domain/tournaments/heats/settings.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import type { TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { timetableText as t } from '../../../i18n/desk.ts';
import { tournamentFormText } from '../../../i18n/tournaments.ts';
import { rulesFor } from '../../../store/rules.ts';
import { isAtTables } from '../words.ts';

type Minutes = keyof typeof DESK_BOUNDS;

const deviceZone = (): string =>
  knownZone(new Intl.DateTimeFormat().resolvedOptions().timeZone ?? 'UTC');

/** For new events only, since a stored one keeps the courts of its draw. */
export function deskDefaults(): DeskSettings {
  return { callCourts: true, timeZone: deviceZone() };
}

function isWrong(settings: DeskSettings, name: Minutes): boolean {
  const value = settings[name] ?? DESK_BOUNDS[name].min;
  return !(value >= DESK_BOUNDS[name].min && value <= DESK_BOUNDS[name].max);
}

/** Why these fields cannot be saved. */
export function deskProblem(settings: DeskSettings): string | null {
  const wrong = (Object.keys(DESK_BOUNDS) as Minutes[]).find((name) => isWrong(settings, name));
  return wrong ? tournamentFormText.outOfRange(t[wrong], DESK_BOUNDS[wrong]) : null;
}

interface DeskFieldsProps {
  settings: TournamentSettings;
  game: string;
  onChange: (changes: Partial<TournamentSettings>) => void;
}

/** The start time, the length of a match, and how matches get their courts. */
export function DeskFields({ settings, game, onChange }: DeskFieldsProps): JSX.Element {
  const change = (changes: DeskSettings): void =>
    onChange({ ...changes, timeZone: settings.timeZone ?? deviceZone() });
  const minutes = (name: Minutes, usual: number): JSX.Element => (
    <NumberRow
      label={t[name]}
      value={settings[name] ?? null}
      placeholder={String(usual)}
      invalid={isWrong(settings, name)}
      onChange={(value) => change({ [name]: value })}
    />
  );
  const sides = settings.format === 'heats' ? heatSizeOf(settings) || 2 : 2;
  return (
    <>
      {!isLeague(settings) && (
        <TextField
          kind="time"
          label={t.startTime}
          value={settings.startTime ?? ''}
          onInput={(typed) => change({ startTime: typed.slice(0, 5) || null })}
        />
      )}
      {minutes(
        'matchMinutes',
        usualMinutes(matchFormatOf(rulesFor(game), settings.options), sides),
      )}
      {canCall(settings) && (
        <Switch
          label={t.call[isAtTables(game) ? 'table' : 'court']}
          help={t.callHelp}
          checked={isCalling(settings)}
          onChange={(callCourts) => change({ callCourts })}
        />
      )}
      {(isCalling(settings) || isWrong(settings, 'restMinutes')) && minutes('restMinutes', 0)}
    </>
  );
}
