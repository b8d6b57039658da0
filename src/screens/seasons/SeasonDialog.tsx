import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/Button.tsx';
import { FormDialog } from '../../components/FormDialog.tsx';
import { NumberRow } from '../../components/NumberRow.tsx';
import { Radios } from '../../components/Radios.tsx';
import { SelectRow } from '../../components/SelectRow.tsx';
import { TextField } from '../../components/TextField.tsx';
import { SEASON_BOUNDS, SEASON_SOURCES, type SeasonSettings } from '../../domain/club/season.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import {
  checkDraft,
  type SeasonDraft,
  type SeasonProblem,
  yearsOf,
} from '../../domain/seasons/draft.ts';
import { GAMES, titleOf } from '../../games/registry.ts';
import { clubText } from '../../i18n/club.ts';
import { seasonText as t } from '../../i18n/seasons.ts';
import { tournamentFormText } from '../../i18n/tournaments.ts';

const NUMBERS = { events: ['takingPart', 'best'], matches: ['win', 'draw', 'loss'] } as const;

function problemText(problem: SeasonProblem): string {
  const { points, places, best } = SEASON_BOUNDS;
  if (problem === 'badName') return t.problems.badName(LIMITS.nameLength);
  return t.problems[problem](problem === 'badBest' ? best.max : points.max, places.max);
}

interface FieldsProps {
  draft: SeasonDraft;
  onChange: (changes: Partial<SeasonDraft>) => void;
}

function PointsAndZone({ draft, onChange }: FieldsProps): JSX.Element {
  const zones = new Set([draft.zone, ...Intl.supportedValuesOf('timeZone')].sort());
  return (
    <div class="flex flex-col gap-3">
      {draft.source === 'events' && (
        <TextField
          label={t.places}
          value={draft.places}
          onInput={(places) => onChange({ places })}
        />
      )}
      {NUMBERS[draft.source].map((setting) => (
        <NumberRow
          key={setting}
          label={t.numbers[setting]}
          value={draft[setting]}
          placeholder={setting === 'best' ? t.allResults : undefined}
          onChange={(value) =>
            onChange({ [setting]: value ?? (setting === 'best' ? null : Number.NaN) })
          }
        />
      ))}
      <SelectRow
        label={t.zone}
        items={[...zones].map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }))}
        value={draft.zone}
        onPick={(zone) => onChange({ zone })}
      />
      <p class="text-muted text-sm">{t.zoneHelp}</p>
    </div>
  );
}

interface SeasonDialogProps {
  first: SeasonDraft;
  onSave: (settings: SeasonSettings) => void;
  /** Given for a season that is there already. */
  onDelete?: () => void;
  onClose: () => void;
}

export function SeasonDialog({ first, onSave, onDelete, onClose }: SeasonDialogProps): JSX.Element {
  // Only what was touched, so that saving cannot undo a change from another phone.
  const [edits, setEdits] = useState<Partial<SeasonDraft>>({});
  const draft = { ...first, ...edits };
  const change = (changes: Partial<SeasonDraft>): void =>
    setEdits((old) => ({ ...old, ...changes }));
  const save = (): string | null => {
    const checked = checkDraft(draft);
    if (!checked.ok) return problemText(checked.code);
    onSave(checked.value);
    return null;
  };
  return (
    <FormDialog
      title={onDelete ? t.edit : t.add}
      action={onDelete ? tournamentFormText.save : t.create}
      onSubmit={save}
      onClose={onClose}
    >
      <TextField
        label={tournamentFormText.name}
        placeholder={draft.from && draft.to && yearsOf(draft)}
        value={draft.name}
        onInput={(name) => change({ name })}
      />
      <SelectRow
        label={clubText.game}
        items={Object.keys(GAMES).map((game) => ({ value: game, label: titleOf(game) }))}
        value={draft.game}
        onPick={(game) => change({ game })}
      />
      <div class="club-when items-end">
        <TextField
          kind="date"
          label={t.from}
          value={draft.from}
          onInput={(from) => change({ from })}
        />
        <TextField kind="date" label={t.to} value={draft.to} onInput={(to) => change({ to })} />
      </div>
      <Radios
        label={t.source}
        items={SEASON_SOURCES.map((source) => ({
          value: source,
          label: t.sources[source],
          detail: t.sourceHelp[source],
        }))}
        value={draft.source}
        onPick={(source) => change({ source: source as SeasonDraft['source'] })}
      />
      <details>
        <summary class="cursor-pointer py-2.5 font-semibold">{t.more}</summary>
        <PointsAndZone draft={draft} onChange={change} />
      </details>
      {onDelete && (
        <Button tone="danger" onClick={onDelete}>
          {t.remove}
        </Button>
      )}
    </FormDialog>
  );
}
