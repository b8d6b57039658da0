import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Bounds } from '../../../club/limits.ts';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { nameKey } from '../../../core/names.ts';
import { shuffled } from '../../../core/order.ts';
import { tournamentFormText as t } from '../../../i18n/tournament-form.ts';
import type { NamedLineup } from '../../../tournaments/entrant-list.ts';
import { Stepper } from '../../club/Stepper.tsx';
import { Tick } from '../../club/Tick.tsx';

interface ClubPickerProps {
  /** The members who have not entered. */
  names: readonly string[];
  size: Bounds;
  onPick: (lineups: NamedLineup[]) => void;
  onClose: () => void;
}

export function ClubPicker({ names, size, onPick, onClose }: ClubPickerProps): JSX.Element {
  const [picked, setPicked] = useState<string[]>([]);
  const [search, setSearch] = useState('');
  const [teamSize, setTeamSize] = useState(size.min);
  const [atRandom, setAtRandom] = useState(false);
  const shown = names.filter((name) => nameKey(name).includes(nameKey(search)));
  const tick = (some: readonly string[], on: boolean): void =>
    setPicked(
      on ? [...new Set([...picked, ...some])] : picked.filter((name) => !some.includes(name)),
    );

  const add = (): string | null => {
    if (picked.length === 0) return t.pickSomebody;
    if (picked.length % teamSize > 0) return t.unevenTeams(picked.length, teamSize);
    const waiting = atRandom && teamSize > 1 ? shuffled(picked, Math.random) : [...picked];
    const length = picked.length / teamSize;
    onPick(Array.from({ length }, () => ({ name: null, players: waiting.splice(0, teamSize) })));
    onClose();
    return null;
  };
  const teamOf = (name: string): number =>
    teamSize > 1 && !atRandom ? Math.ceil((picked.indexOf(name) + 1) / teamSize) : 0;

  return (
    <FormDialog title={t.pick} action={t.addPicked} onSubmit={add} onClose={onClose}>
      <div class="club-steppers">
        <Stepper label={t.teamSize} value={teamSize} bounds={size} onChange={setTeamSize} />
      </div>
      {teamSize > 1 && (
        <Switch
          label={t.drawTeams}
          help={atRandom ? undefined : t.teamsHelp}
          checked={atRandom}
          onChange={setAtRandom}
        />
      )}
      <TextField compact kind="search" label={t.search} value={search} onInput={setSearch} />
      <Tick
        checked={shown.every((name) => picked.includes(name))}
        onChange={(on) => tick(shown, on)}
      >
        {t.pickAll}
      </Tick>
      <div class="club-here">
        {shown.map((name) => (
          <Tick key={name} checked={picked.includes(name)} onChange={(on) => tick([name], on)}>
            <bdi class="grow truncate">{name}</bdi>
            {teamOf(name) > 0 && <span class="shrink-0 text-muted">{teamOf(name)}</span>}
          </Tick>
        ))}
      </div>
    </FormDialog>
  );
}
