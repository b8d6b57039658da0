import { range, sum, union } from 'es-toolkit';
import type { JSX } from 'preact';
import { SelectRow } from '../../../components/SelectRow.tsx';
import { Switch } from '../../../components/Switch.tsx';
import {
  BOUNDS,
  fieldProblem,
  groupCount,
  type TournamentSettings,
} from '../../../domain/tournaments/settings.ts';
import { bracketText, bracketFormText as t } from '../../../i18n/brackets.ts';
import { tournamentFormText } from '../../../i18n/tournaments.ts';
import { isWithin } from './checks.ts';

interface BracketFieldsProps {
  settings: TournamentSettings;
  onChange: (changes: Partial<TournamentSettings>) => void;
}

interface LowerBracketProps extends BracketFieldsProps {
  /** How many have entered. */
  field: number;
}

const EVERY_PLACE = BOUNDS.entrants.max;
const TOP_PLACES = [8, 16];
/** So many are offered before the entrants are typed. */
const USUAL_LOWER = 4;

/** How many of each group do not advance. Empty while the numbers give no draw. */
function leftInGroups({ settings, field }: LowerBracketProps): number[] {
  const isSound = isWithin('groups', settings.groups) && isWithin('advance', settings.advance);
  if (!isSound || fieldProblem(settings, field)) return [];
  const groups = groupCount(settings, field);
  return range(groups).map((group) => Math.ceil((field - group) / groups) - settings.advance);
}

export function LowerBracket(props: LowerBracketProps): JSX.Element {
  const { settings, onChange } = props;
  const { lower = 0, advance } = settings;
  const left = leftInGroups(props);
  const size = sum(left.map((count) => Math.min(count, lower ?? count)));
  const counts = union(range(1, Math.max(USUAL_LOWER, ...left) + 1), lower ? [lower] : []);
  return (
    <div>
      <SelectRow
        label={bracketText.tiers.lower}
        items={[
          { value: '0', label: t.noLower },
          { value: 'rest', label: t.allOthers },
          ...counts
            .filter((count) => count <= BOUNDS.advance.max)
            .map((count) => ({ value: String(count), label: t.nextOfEach(count) })),
        ]}
        value={String(lower ?? 'rest')}
        onPick={(value) => onChange({ lower: value === 'rest' ? null : Number(value) })}
      />
      {lower !== 0 && left.length > 0 && (
        <p class={`mt-1 text-sm ${size < 2 ? 'font-semibold text-danger' : 'text-muted'}`}>
          {size < 2 ? t.tooFewLeft : t.sizes(left.length * advance, size)}
        </p>
      )}
    </div>
  );
}

/** What else is played in a single elimination, or in the knockout that follows tables. */
export function BracketFields({ settings, onChange }: BracketFieldsProps): JSX.Element {
  const { format, places = 0 } = settings;
  const placesLabel = (count: number): string =>
    count === 0 ? t.noPlaces : count === EVERY_PLACE ? t.everyPlace : t.top(count);
  return (
    <>
      {format === 'groups' && (
        <Switch
          label={t.byesByRecord}
          help={t.byesHelp}
          checked={settings.byesByRecord ?? false}
          onChange={(byesByRecord) => onChange({ byesByRecord })}
        />
      )}
      <div>
        <SelectRow
          label={t.places}
          items={union([0, ...TOP_PLACES, EVERY_PLACE], [places]).map((count) => ({
            value: String(count),
            label: placesLabel(count),
          }))}
          value={String(places)}
          onPick={(value) => onChange({ places: Number(value) })}
        />
        {places > 0 && <p class="mt-1 text-muted text-sm">{t.placesHelp}</p>}
      </div>
      {places < 3 && (
        <Switch
          label={tournamentFormText.thirdPlace}
          checked={settings.thirdPlace}
          onChange={(thirdPlace) => onChange({ thirdPlace })}
        />
      )}
      {places < EVERY_PLACE && (
        <Switch
          label={bracketText.consolation}
          help={settings.consolation ? t.consolationHelp : undefined}
          checked={settings.consolation ?? false}
          onChange={(consolation) => onChange({ consolation })}
        />
      )}
    </>
  );
}
