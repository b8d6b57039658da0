import type { JSX } from 'preact';
import * as v from 'valibot';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { kocurmeText, kocurmeSetupText as t } from '../../../i18n/other-games.ts';
import type { GameSetup, LobbySide, SetupFormProps } from '../../game-setup.ts';
import { clockSchema, LEVELS, optionsSchema, RANGES } from '../rules/options.ts';
import { choicesFrom, DEFAULTS, type KocurmeChoices, optionsFor, readChoices } from './choices.ts';

const FIRST_CLOCK = { minutes: 5, increment: 3 };
const CLOCK_FIELDS = ['minutes', 'increment'] as const;

function computerPlays(sides: readonly LobbySide[]): boolean {
  return sides.some(({ players }) => players.length === 0);
}

function badClockField({ clock }: KocurmeChoices): keyof typeof RANGES | undefined {
  return CLOCK_FIELDS.find((field) => clock && !v.is(clockSchema.entries[field], clock[field]));
}

function Form({
  choices,
  sides,
  rulesOnly,
  onChange,
}: SetupFormProps<KocurmeChoices>): JSX.Element {
  const change = (changes: Partial<KocurmeChoices>): void => onChange({ ...choices, ...changes });
  const { clock } = choices;
  return (
    <>
      {(computerPlays(sides) || sides.length === 0) && !rulesOnly && (
        <>
          <Radios
            label={t.level}
            items={LEVELS.map((level) => ({
              value: level,
              label: kocurmeText.levels[level],
              detail: t.levelHelp[level],
            }))}
            value={choices.level}
            onPick={(picked) =>
              change({ level: LEVELS.find((level) => level === picked) ?? choices.level })
            }
          />
          <Switch
            label={t.computerStarts}
            checked={choices.computerStarts}
            onChange={(computerStarts) => change({ computerStarts })}
          />
        </>
      )}
      <Switch
        label={t.bothStores}
        help={t.bothStoresHelp}
        checked={choices.bothStores}
        onChange={(bothStores) => change({ bothStores })}
      />
      <Switch
        label={t.clock}
        help={t.clockHelp}
        checked={clock !== null}
        onChange={(on) => change({ clock: on ? FIRST_CLOCK : null })}
      />
      {clock &&
        CLOCK_FIELDS.map((field) => (
          <NumberRow
            key={field}
            label={t.numbers[field]}
            value={clock[field]}
            invalid={badClockField(choices) === field}
            onChange={(value) => change({ clock: { ...clock, [field]: value ?? Number.NaN } })}
          />
        ))}
    </>
  );
}

export const setup: GameSetup<KocurmeChoices> = {
  read: readChoices,
  preset(name) {
    const level = LEVELS.find((known) => known === name);
    return level ? { ...DEFAULTS, level } : null;
  },
  summary: ({ level, bothStores, clock }, sides) =>
    [
      computerPlays(sides) && kocurmeText.levels[level],
      bothStores && t.bothStores,
      clock ? t.timeControl(clock.minutes, clock.increment) : t.noClock,
    ]
      .filter(Boolean)
      .join(' · '),
  problem(choices) {
    const field = badClockField(choices);
    return field ? t.outOfRange(t.numbers[field], RANGES[field][0], RANGES[field][1]) : null;
  },
  options: (choices, sides) => optionsFor(choices, computerPlays(sides)),
  choicesFor: (options) => (v.is(optionsSchema, options) ? choicesFrom(options) : DEFAULTS),
  isRatedByDefault: (_choices, sides) => !computerPlays(sides),
  Form,
  seating: {
    fewest: 1,
    help: t.seating,
    sides(roster, { computerStarts }) {
      const people = roster.map((id) => [id]);
      if (people.length !== 1) return people.length === 2 ? people : null;
      return computerStarts ? [[], ...people] : [...people, []];
    },
  },
};
