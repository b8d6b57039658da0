import type { JSX } from 'preact';
import { LawnCard } from '../../../components/lawn/LawnCard.tsx';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { finishOf } from '../../../domain/tournaments/heats/settings.ts';
import { isLeague } from '../../../domain/tournaments/match-days.ts';
import {
  groupCount,
  hasTwoStages,
  isIndividual,
  isKnockout,
  roundCount,
  type TournamentSettings,
} from '../../../domain/tournaments/settings.ts';
import type { GameSetup } from '../../../games/game-setup.ts';
import { heatText } from '../../../i18n/heats.ts';
import { matchText } from '../../../i18n/play.ts';
import { tournamentFormText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { FormatPicture } from '../FormatPicture.tsx';
import { isAtTables } from '../words.ts';
import { BracketFields, LowerBracket } from './BracketFields.tsx';
import { Criteria } from './Criteria.tsx';
import { isWithin, type NumberSetting, numbersOf, soundNumbers } from './checks.ts';
import { criteriaFor } from './defaults.ts';
import { HeatFields } from './HeatFields.tsx';
import { LeagueFields, LeagueSwitch } from './LeagueFields.tsx';
import { PickRow } from './PickRow.tsx';
import { NOT_PROGRESSIVE } from './presets.ts';
import { RulesField } from './RulesField.tsx';

interface FieldsProps {
  settings: TournamentSettings;
  /** Once the draw is made, what shapes it stays as it is. */
  drawn?: boolean;
  onChange: (changes: Partial<TournamentSettings>) => void;
}

/** `hasPairs`: the game can be played with a partner. */
export function NameAndFormat({
  settings,
  drawn,
  hasPairs,
  onChange,
}: FieldsProps & { hasPairs: boolean }): JSX.Element {
  const { rotating: _, ...withoutPartners } = tournamentText.formats;
  const formats =
    hasPairs || settings.format === 'rotating' ? tournamentText.formats : withoutPartners;
  return (
    <>
      <TextField
        label={t.name}
        placeholder={t.namePlaceholder}
        value={settings.name}
        onInput={(name) => onChange({ name })}
      />
      {!drawn && (
        <>
          <PickRow
            label={t.format}
            words={formats}
            value={settings.format}
            onPick={(format) =>
              onChange({
                format,
                ...soundNumbers(settings),
                ...(settings.progressive && NOT_PROGRESSIVE),
                criteria: criteriaFor(format, settings),
              })
            }
          />
          <LawnCard class="flex items-center gap-4 rounded-2xl p-4">
            <FormatPicture format={settings.format} />
            <p class="min-w-0 font-semibold leading-tight">{t.formatHelp[settings.format]}</p>
          </LawnCard>
        </>
      )}
    </>
  );
}

export function RulesFields({
  settings,
  setup,
  onChange,
}: FieldsProps & { setup: GameSetup }): JSX.Element {
  const inGroups = settings.format === 'groups';
  const staged = hasTwoStages(settings.format) && (inGroups || finishOf(settings) !== 'table');
  const isRated = (options: unknown): boolean =>
    setup.isRatedByDefault(setup.choicesFor(options), []);
  const setOptions = (options: unknown): void =>
    onChange({
      options,
      ...(settings.rated === isRated(settings.options) && { rated: isRated(options) }),
    });
  return (
    <>
      <RulesField
        label={inGroups ? t.groupRules : t.rules}
        setup={setup}
        options={settings.options}
        onChange={setOptions}
      />
      {staged && (
        <RulesField
          label={inGroups ? t.knockoutRules : heatText.finalRules}
          setup={setup}
          options={settings.knockoutOptions ?? settings.options}
          onChange={(knockoutOptions) => onChange({ knockoutOptions })}
        />
      )}
    </>
  );
}

/** What shapes the day. `field` is how many have entered, from which the numbers left empty follow. */
export function DrawFields({
  settings,
  drawn,
  field,
  game,
  onChange,
}: FieldsProps & { field: number; game: string }): JSX.Element {
  const { format } = settings;
  const placeholders: Record<NumberSetting, string> = {
    rounds: format === 'clubNight' ? t.enough : String(roundCount({ format, rounds: null }, field)),
    groups: String(groupCount({ groups: null }, field)),
    advance: '',
    courts: t.enough,
  };
  const setNumber = (setting: NumberSetting, value: number | null): void =>
    onChange({ [setting]: value ?? (setting === 'advance' ? Number.NaN : null) });
  const repeats = format === 'swiss' && field > 1 && (settings.rounds ?? 0) >= field + (field % 2);
  return (
    <>
      {isLeague(settings) && <LeagueFields settings={settings} field={field} onChange={onChange} />}
      {format === 'heats' && <HeatFields settings={settings} field={field} onChange={onChange} />}
      {numbersOf(format)
        .filter((setting) => !(drawn && setting === 'groups'))
        .map((setting) => (
          <NumberRow
            key={setting}
            label={
              setting === 'courts' && isAtTables(game)
                ? tournamentText.tablesWord
                : t.numbers[setting]
            }
            value={settings[setting]}
            placeholder={placeholders[setting]}
            invalid={!isWithin(setting, settings[setting])}
            onChange={(value) => setNumber(setting, value)}
          />
        ))}
      {format === 'groups' && (
        <LowerBracket settings={settings} field={field} onChange={onChange} />
      )}
      {repeats && <p class="font-semibold text-danger text-sm">{t.rematchesAhead(field)}</p>}
    </>
  );
}

/** What most events leave as it is. */
export function MoreFields({ settings, onChange }: FieldsProps): JSX.Element {
  const { format } = settings;
  const hasKnockout =
    format === 'singleElimination' ||
    format === 'groups' ||
    (format === 'heats' && finishOf(settings) === 'knockout');
  return (
    <>
      {(format === 'roundRobin' || format === 'groups') && (
        <Switch
          label={t.twice}
          checked={settings.legs === 2}
          onChange={(on) => onChange({ legs: on ? 2 : 1 })}
        />
      )}
      {hasKnockout && <BracketFields settings={settings} onChange={onChange} />}
      <Switch
        label={matchText.rated}
        checked={settings.rated}
        onChange={(rated) => onChange({ rated })}
      />
      {format === 'roundRobin' && <LeagueSwitch settings={settings} onChange={onChange} />}
      {!isLeague(settings) && (
        <TextField
          kind="date"
          label={t.date}
          value={settings.date}
          onInput={(date) => onChange({ date })}
        />
      )}
      {!isKnockout(format) && (
        <Criteria
          ofPlayers={isIndividual(format)}
          value={settings.criteria}
          onChange={(criteria) => onChange({ criteria })}
        />
      )}
    </>
  );
}
