import type { JSX } from 'preact';
import { NumberRow } from '../../../components/NumberRow.tsx';
import {
  finalistCount,
  finishOf,
  HEAT_SIZES,
  heatSizeOf,
} from '../../../domain/tournaments/heats/settings.ts';
import { BOUNDS, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { heatText as t } from '../../../i18n/heats.ts';
import { tournamentFormText } from '../../../i18n/tournaments.ts';
import { PickRow } from './PickRow.tsx';

type HeatNumber = 'heatSize' | 'finalists';

function problemWith(settings: TournamentSettings, setting: HeatNumber): string | null {
  const most = finishOf(settings) === 'finalHeat' ? HEAT_SIZES.max : BOUNDS.entrants.max;
  const [label, bounds] =
    setting === 'heatSize'
      ? [t.size, HEAT_SIZES]
      : [t.finalists, { ...BOUNDS.entrants, max: most }];
  const value = settings[setting] ?? bounds.min;
  const isWithin = value >= bounds.min && value <= bounds.max;
  return isWithin ? null : tournamentFormText.outOfRange(label, bounds);
}

export function heatsProblem(settings: TournamentSettings): string | null {
  return problemWith(settings, 'heatSize') ?? problemWith(settings, 'finalists');
}

interface HeatFieldsProps {
  settings: TournamentSettings;
  field: number;
  onChange: (changes: Partial<TournamentSettings>) => void;
}

export function HeatFields({ settings, field, onChange }: HeatFieldsProps): JSX.Element {
  const finish = finishOf(settings);
  const number = (setting: HeatNumber, label: string, usual: number): JSX.Element => (
    <NumberRow
      label={label}
      value={settings[setting] ?? null}
      placeholder={String(usual)}
      invalid={problemWith(settings, setting) !== null}
      onChange={(value) => onChange({ [setting]: value })}
    />
  );
  return (
    <>
      {number('heatSize', t.size, heatSizeOf({}))}
      <PickRow
        label={t.finish}
        words={t.finishes}
        value={finish}
        onPick={(picked) => onChange({ finish: picked, finalists: null })}
      />
      {finish !== 'table' &&
        number(
          'finalists',
          t.finalists,
          finalistCount({ ...settings, finalists: null }, field || Infinity),
        )}
    </>
  );
}
