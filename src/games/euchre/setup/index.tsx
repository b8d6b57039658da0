import type { JSX } from 'preact';
import * as v from 'valibot';
import { NumberRow } from '../../../components/NumberRow.tsx';
import { Radios } from '../../../components/Radios.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { euchreSetupText as t } from '../../../i18n/other-games.ts';
import type { GameSetup, SetupFormProps } from '../../game-setup.ts';
import {
  type EuchreOptions,
  LENGTH_RANGE,
  lengthOf,
  optionsSchema,
  PRESETS,
} from '../rules/options.ts';
import { pairsOf } from '../rules/seats.ts';
import { formatName } from '../ui/format-name.ts';

function preset(name: string): EuchreOptions | null {
  return new Map(Object.entries(PRESETS)).get(name) ?? null;
}

function Form({ choices, rulesOnly, onChange }: SetupFormProps<EuchreOptions>): JSX.Element {
  const kind = 'target' in choices ? 'target' : 'hands';
  const { loners, ...plain } = choices;
  const change = (to: EuchreOptions, isCounted = loners === true): void =>
    onChange(isCounted ? { ...to, loners: true } : to);
  const setLength = (length: number): void =>
    change(kind === 'target' ? { target: length } : { hands: length });
  return (
    <>
      <Radios
        label={t.length}
        items={Object.entries(t.kinds).map(([value, words]) => ({ value, ...words }))}
        value={kind}
        onPick={(picked) => change(preset(picked) ?? choices)}
      />
      <NumberRow
        label={t.numbers[kind]}
        value={lengthOf(choices)}
        invalid={!v.is(optionsSchema, choices)}
        onChange={(length) => setLength(length ?? Number.NaN)}
      />
      {(rulesOnly || loners) && (
        <Switch {...t.loners} checked={loners === true} onChange={(on) => change(plain, on)} />
      )}
    </>
  );
}

function read(remembered: unknown): EuchreOptions {
  return v.is(optionsSchema, remembered) ? remembered : PRESETS.target;
}

export const setup: GameSetup<EuchreOptions> = {
  read,
  preset,
  summary: formatName,
  problem: (choices) => (v.is(optionsSchema, choices) ? null : t.outOfRange(...LENGTH_RANGE)),
  options: (choices) => choices,
  choicesFor: read,
  isRatedByDefault: () => true,
  Form,
  seating: { sides: pairsOf, help: t.seating },
};
