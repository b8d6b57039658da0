// The settings of the formats in which everybody enters alone.

import { dequal } from 'dequal';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import type { Bounds } from '../../../domain/club/limits.ts';
import { type NightSettings, sideSizeOf } from '../../../domain/tournaments/night/settings.ts';
import { isProgressive } from '../../../domain/tournaments/player-tables.ts';
import { defaultTieBreaks, type TournamentSettings } from '../../../domain/tournaments/settings.ts';
import { nightText, progressiveText as t } from '../../../i18n/night.ts';
import { Stepper } from '../../club/Stepper.tsx';
import type { GameParts } from '../scope.ts';
import { placeNamesProblem } from './checks.ts';
import { NOT_PROGRESSIVE, progressiveSettings } from './presets.ts';

function namesIn(text: string): string[] {
  return text.split(/[,、，]/).flatMap((name) => name.trim() || []);
}

interface SideFieldsProps {
  settings: NightSettings;
  /** Players on a side, as the game allows. */
  allowed: Bounds;
  onChange: (changes: NightSettings) => void;
}

/** How a club night makes its sides. */
export function SideFields({ settings, allowed, onChange }: SideFieldsProps): JSX.Element {
  return (
    <>
      <div class="club-steppers">
        <Stepper
          label={nightText.sideSize}
          value={sideSizeOf(settings, allowed)}
          bounds={allowed}
          onChange={(sideSize) => onChange({ sideSize })}
        />
      </div>
      <Switch
        label={nightText.balanced}
        help={nightText.balancedHelp}
        checked={settings.balanced ?? false}
        onChange={(balanced) => onChange({ balanced })}
      />
    </>
  );
}

interface PartnerFieldsProps {
  settings: TournamentSettings;
  parts: GameParts;
  /** A game has begun. */
  hasGames?: boolean;
  onChange: (changes: Partial<TournamentSettings>) => void;
}

function PlaceNames({ settings, onChange }: PartnerFieldsProps): JSX.Element {
  const { placeNames = [] } = settings;
  const [typed, setTyped] = useState('');
  return (
    <div>
      <TextField
        label={t.names}
        value={dequal(namesIn(typed), placeNames) ? typed : placeNames.join(', ')}
        invalid={placeNamesProblem(settings) !== null}
        onInput={(text) => {
          setTyped(text);
          onChange({ placeNames: namesIn(text) });
        }}
      />
      <p class="text-muted text-sm">{t.namesHelp}</p>
    </div>
  );
}

export function PartnerFields(props: PartnerFieldsProps): JSX.Element | null {
  const { settings, parts, hasGames, onChange } = props;
  if (settings.format === 'clubNight')
    return <SideFields settings={settings} allowed={parts.shape.players} onChange={onChange} />;
  if (settings.format !== 'rotating') return null;
  const turn = (on: boolean): void => {
    const { options, ...rest } = progressiveSettings(parts);
    // Games that have been played keep their rules, and so the others must too.
    if (on) onChange({ ...rest, ...(!hasGames && options !== undefined && { options }) });
    else onChange({ ...NOT_PROGRESSIVE, criteria: defaultTieBreaks('rotating') });
  };
  return (
    <>
      <Switch
        label={t.progressive}
        help={t.progressiveHelp}
        checked={isProgressive(settings)}
        onChange={turn}
      />
      {isProgressive(settings) && <PlaceNames {...props} />}
    </>
  );
}
