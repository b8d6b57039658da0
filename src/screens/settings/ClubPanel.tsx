import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { MissingNotice } from '../../components/MissingNotice.tsx';
import { Switch } from '../../components/Switch.tsx';
import { FormError, TextField } from '../../components/TextField.tsx';
import { showToast } from '../../components/Toast.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { useUnsaved } from '../../components/use-unsaved.tsx';
import { K_BOUNDS, parseWhole, RATING_BOUNDS } from '../../domain/club/limits.ts';
import {
  type ClubSettings,
  NO_SETTINGS,
  type SettingChange,
  settingsOf,
} from '../../domain/club/settings.ts';
import { checkName } from '../../domain/core/names.ts';
import { ok, type Result, refuse } from '../../domain/core/result.ts';
import { clubSettingsText as t } from '../../i18n/club.ts';
import { useMissingRecords } from '../../store/club/missing-records.ts';
import { changeSettings, readSettingsToChange } from '../../store/club/settings.ts';
import { useApp } from '../../store/use-store.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

type Field = 'name' | 'start' | 'k';

const PROBLEMS: Record<Field, string> = {
  name: t.tooLong,
  start: t.outOfBounds(t.start, RATING_BOUNDS),
  k: t.outOfBounds(t.k, K_BOUNDS),
};

/** What differs from the settings as they are, or the field that is wrong. */
function changesIn(
  typed: Record<Field, string>,
  settings: ClubSettings,
): Result<SettingChange[], Field> {
  const checked = checkName(typed.name, []);
  const [rating, k] = [parseWhole(typed.start, RATING_BOUNDS), parseWhole(typed.k, K_BOUNDS)];
  if (!checked.ok && checked.code === 'tooLong') return refuse('name');
  if (rating === null) return refuse('start');
  if (k === null) return refuse('k');
  const name = checked.ok ? checked.value : '';
  const changes: SettingChange[] = [];
  if (name !== settings.name) changes.push({ type: 'named', name });
  if (rating !== settings.start) changes.push({ type: 'startSet', rating });
  if (k !== settings.k) changes.push({ type: 'kSet', k });
  return ok(changes);
}

function ClubForm({ settings }: { settings: ClubSettings }): JSX.Element {
  const { edits, edit, clear, notice } = useUnsaved<Record<Field, string>>('club');
  const [wrong, setWrong] = useState<Field | null>(null);
  const typed = { name: settings.name, start: `${settings.start}`, k: `${settings.k}`, ...edits };
  const submit = (event: Event): void => {
    event.preventDefault();
    const changes = changesIn(typed, settings);
    setWrong(changes.ok ? null : changes.code);
    if (!changes.ok) return;
    changeSettings(changes.value, () => {
      clear();
      showToast(t.saved);
    });
  };
  const field = (name: Field): JSX.Element => (
    <TextField
      kind={name === 'name' ? 'name' : 'number'}
      label={t[name]}
      value={typed[name]}
      invalid={wrong === name}
      onInput={(text) => edit({ [name]: text })}
    />
  );
  return (
    <form onSubmit={submit} class="flex flex-col gap-2.5">
      {notice}
      {field('name')}
      <div class="grid grid-cols-2 gap-2">
        {field('start')}
        {field('k')}
      </div>
      <p class="text-muted text-sm">{t.eloHelp}</p>
      <FormError text={wrong && PROBLEMS[wrong]} />
      <Button type="submit" tone={Object.keys(edits).length > 0 ? 'accent' : 'plain'}>
        {t.save}
      </Button>
    </form>
  );
}

export function ClubPanel(): JSX.Element {
  const version = useApp((state) => state.archiveVersion);
  const settings = settingsOf(useApp((state) => state.club ?? NO_SETTINGS));
  // Without the database a change is still kept, and merges with the stored settings later.
  const readable = useLoaded(() => readSettingsToChange().catch(() => true), [version]);
  const lost = useMissingRecords().filter(({ kind, why }) => kind === 'club' && why === 'damaged');
  const track = (tracked: boolean): void => changeSettings([{ type: 'partnershipsSet', tracked }]);
  return (
    <SettingsPanel icon="people" title={t.club}>
      {readable === false && <p>{t.newer}</p>}
      <MissingNotice missing={lost} />
      {readable && lost.length === 0 && (
        <>
          <ClubForm settings={settings} />
          <Switch
            label={t.partnerships}
            help={t.partnershipsHelp}
            checked={settings.partnerships}
            onChange={track}
          />
        </>
      )}
    </SettingsPanel>
  );
}
