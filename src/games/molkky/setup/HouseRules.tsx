import type { JSX } from 'preact';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { SelectRow } from '../../../components/SelectRow.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { molkkySetupText as t } from '../../../i18n/molkky.ts';
import { type MolkkyOptions, RANGES } from '../rules/options.ts';
import { PRESETS } from '../rules/presets.ts';
import { formatName } from '../ui/format-name.ts';
import { withOptions } from './choices.ts';
import { type NumberOption, problemWith } from './problems.ts';

type SetsFormat = MolkkyOptions['match'];

const [FEWEST_SETS, MOST_SETS] = RANGES.sets;

const FORMATS: readonly SetsFormat[] = [
  undefined,
  { type: 'bestOf', sets: 3 },
  { type: 'bestOf', sets: 5 },
  ...Array.from({ length: MOST_SETS - FEWEST_SETS + 1 }, (_, index) => ({
    type: 'points' as const,
    sets: FEWEST_SETS + index,
  })),
  { type: 'molkkout' },
];

/** What an empty field stands for. The target and the fall-back cannot be left empty. */
const WHEN_EMPTY = {
  target: Number.NaN,
  fallback: Number.NaN,
  missLimit: null,
  roundLimit: undefined,
  minuteLimit: undefined,
  throwClock: undefined,
} as const;

function nameOf(match: SetsFormat): string {
  return formatName({ match }) || t.oneSet;
}

function withFormat(options: MolkkyOptions, match: SetsFormat): MolkkyOptions {
  // Mölkkout hides the fields of a set, so nothing in them may be left to get in the way.
  if (match?.type !== 'molkkout') return withOptions(options, { match, playOn: undefined });
  const { competition, throwClock } = options;
  return withOptions(PRESETS.molkkout, { competition, throwClock });
}

interface HouseRulesProps {
  options: MolkkyOptions;
  onChange: (options: MolkkyOptions) => void;
}

export function HouseRules({ options, onChange }: HouseRulesProps): JSX.Element {
  const problem = problemWith(options);
  const number = (option: NumberOption, placeholder?: string): JSX.Element => (
    <NumberRow
      label={t.numbers[option]}
      placeholder={placeholder}
      value={options[option] ?? null}
      invalid={problem?.option === option}
      onChange={(value) =>
        onChange(withOptions(options, { [option]: value ?? WHEN_EMPTY[option] }))
      }
    />
  );
  const flag = (option: 'competition' | 'tieBreak' | 'playOn'): JSX.Element => (
    <Switch
      {...t.switches[option]}
      checked={options[option] === true}
      onChange={(on) => onChange(withOptions(options, { [option]: on || undefined }))}
    />
  );
  const playsSets = options.match?.type !== 'molkkout';
  return (
    <>
      <SelectRow
        label={t.match}
        items={FORMATS.map(nameOf).map((name) => ({ value: name, label: name }))}
        value={nameOf(options.match)}
        onPick={(name) =>
          onChange(
            withFormat(
              options,
              FORMATS.find((format) => nameOf(format) === name),
            ),
          )
        }
      />
      {playsSets && (
        <>
          {number('target')}
          {number('fallback')}
          {number('missLimit', t.never)}
          {number('roundLimit', t.noLimit)}
          {number('minuteLimit', t.noLimit)}
        </>
      )}
      {number('throwClock', t.off)}
      {flag('competition')}
      {playsSets && flag('tieBreak')}
      {!options.match && flag('playOn')}
    </>
  );
}
