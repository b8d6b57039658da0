import type { JSX } from 'preact';
import type { Bounds } from '../../../domain/club/limits.ts';
import {
  gameCount,
  type NightSettings,
  sideSizeOf,
} from '../../../domain/tournaments/night/settings.ts';
import { BOUNDS } from '../../../domain/tournaments/settings.ts';
import { nightText as t } from '../../../i18n/night.ts';
import { tournamentFormText, tournamentText } from '../../../i18n/tournaments.ts';
import { Stepper } from '../../club/Stepper.tsx';
import { SideFields } from '../form/PartnerFields.tsx';
import { isAtTables } from '../words.ts';

/** What can change from one round to the next. */
export interface RoundSettings extends NightSettings {
  courts: number | null;
}

interface NightOptionsProps {
  game: string;
  /** Players on a side, as the game allows. */
  allowed: Bounds;
  here: number;
  settings: RoundSettings;
  onChange: (changes: Partial<RoundSettings>) => void;
}

export function NightOptions(props: NightOptionsProps): JSX.Element {
  const { game, allowed, here, settings, onChange } = props;
  const size = sideSizeOf(settings, allowed);
  const games = gameCount(here, size, settings.courts);
  return (
    <>
      <div class="club-steppers">
        <Stepper
          label={isAtTables(game) ? tournamentText.tablesWord : tournamentFormText.numbers.courts}
          value={settings.courts ?? Math.max(games, BOUNDS.courts.min)}
          bounds={BOUNDS.courts}
          onChange={(courts) => onChange({ courts })}
        />
      </div>
      <SideFields settings={settings} allowed={allowed} onChange={onChange} />
      <p aria-live="polite" class="font-semibold text-sm empty:hidden">
        {games > 0 && t.forecast(games, here - 2 * size * games)}
      </p>
    </>
  );
}
