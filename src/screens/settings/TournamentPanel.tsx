import type { JSX } from 'preact';
import { Button } from '../../components/Button.tsx';
import { NumberRow } from '../../components/NumberRow.tsx';
import { Switch } from '../../components/Switch.tsx';
import { FormError } from '../../components/TextField.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { useUnsaved } from '../../components/use-unsaved.tsx';
import { NO_SETTINGS, settingsOf } from '../../domain/club/settings.ts';
import type { TournamentDefaults } from '../../domain/club/tournament-defaults.ts';
import { BOUNDS, defaultTieBreaks } from '../../domain/tournaments/settings.ts';
import { tournamentFormText as t, tournamentText } from '../../i18n/tournaments.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import { changeSettings, readSettingsToChange } from '../../store/club/settings.ts';
import { useApp } from '../../store/use-store.ts';
import { Criteria } from '../tournaments/form/Criteria.tsx';
import { isWithin } from '../tournaments/form/checks.ts';
import { criteriaFor, defaultsOf, GAME_TITLES, ownCriteria } from '../tournaments/form/defaults.ts';
import { PickRow } from '../tournaments/form/PickRow.tsx';
import { isAtTables } from '../tournaments/words.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

export function TournamentPanel(): JSX.Element | null {
  const stored = defaultsOf(settingsOf(useApp((state) => state.club ?? NO_SETTINGS)));
  const {
    edits,
    edit: change,
    clear,
    notice,
  } = useUnsaved<TournamentDefaults>('tournament defaults');
  const isLost = useMissingRecords().some(({ kind }) => kind === 'club');
  // The club's own panel says so when the settings cannot be read.
  if (!useLoaded(() => readSettingsToChange().catch(() => true), []) || isLost) return null;

  const defaults = { ...stored, ...edits };
  const { game, format, seeding, courts, thirdPlace, criteria } = defaults;
  const courtsWord = isAtTables(game) ? tournamentText.tablesWord : t.numbers.courts;
  const valid = isWithin('courts', courts);
  const save = (): void =>
    changeSettings([{ type: 'tournamentDefaultsSet', defaults }], () => {
      clear();
      showToast(t.defaultsSaved);
    });
  return (
    <SettingsPanel icon="trophy" title={t.defaults}>
      {notice}
      <PickRow
        label={t.game}
        words={GAME_TITLES}
        value={game}
        onPick={(to) => change({ game: to })}
      />
      <PickRow
        label={t.format}
        words={tournamentText.formats}
        value={format}
        onPick={(to) =>
          change({
            format: to,
            criteria: criteria && ownCriteria(criteriaFor(to, { format, criteria }), to),
          })
        }
      />
      <PickRow
        label={t.seeding}
        words={t.seedings}
        value={seeding}
        onPick={(to) => change({ seeding: to })}
      />
      <NumberRow
        label={courtsWord}
        value={courts}
        placeholder={t.enough}
        invalid={!valid}
        onChange={(to) => change({ courts: to })}
      />
      <FormError text={valid ? null : t.outOfRange(courtsWord, BOUNDS.courts)} />
      <Switch
        label={t.thirdPlace}
        checked={thirdPlace}
        onChange={(to) => change({ thirdPlace: to })}
      />
      {format !== 'clubNight' && (
        <Criteria
          value={criteria ?? defaultTieBreaks(format)}
          onChange={(to) => change({ criteria: ownCriteria(to, format) })}
        />
      )}
      <Button
        tone={Object.keys(edits).length > 0 ? 'accent' : 'plain'}
        disabled={!valid}
        onClick={save}
      >
        {t.saveDefaults}
      </Button>
    </SettingsPanel>
  );
}
