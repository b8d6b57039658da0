import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Switch } from '../../../components/Switch.tsx';
import { TextField } from '../../../components/TextField.tsx';
import type { Member } from '../../../domain/club/club.ts';
import type { Bounds } from '../../../domain/club/limits.ts';
import { searchMembers } from '../../../domain/club/search.ts';
import { shuffled } from '../../../domain/core/order.ts';
import type { Lineup } from '../../../domain/tournaments/tournament.ts';
import { tournamentFormText as t } from '../../../i18n/tournaments.ts';
import { MemberTick } from '../../club/MemberTick.tsx';
import { Stepper } from '../../club/Stepper.tsx';
import { Tick } from '../../club/Tick.tsx';

interface ClubPickerProps {
  /** The members who have not entered. */
  members: readonly Member[];
  size: Bounds;
  onPick: (lineups: Lineup[]) => void;
  onClose: () => void;
}

export function ClubPicker({ members, size, onPick, onClose }: ClubPickerProps): JSX.Element {
  const [picked, setPicked] = useState<string[]>([]);
  const [search, setSearch] = useState('');
  const [teamSize, setTeamSize] = useState(size.min);
  const [atRandom, setAtRandom] = useState(false);
  // Guests are found by name, so that "everybody" means the club.
  const shown = members
    .filter(({ id, isGuest }) => !isGuest || search.trim() !== '' || picked.includes(id))
    .filter(searchMembers(search));
  const shownIds = shown.map(({ id }) => id);
  const tick = (some: readonly string[], on: boolean): void =>
    setPicked(on ? [...new Set([...picked, ...some])] : picked.filter((id) => !some.includes(id)));

  const add = (): string | null => {
    if (picked.length === 0) return t.pickSomebody;
    if (picked.length % teamSize > 0) return t.unevenTeams(picked.length, teamSize);
    const waiting = atRandom && teamSize > 1 ? shuffled(picked, Math.random) : [...picked];
    const length = picked.length / teamSize;
    onPick(Array.from({ length }, () => ({ name: null, players: waiting.splice(0, teamSize) })));
    onClose();
    return null;
  };
  const teamOf = (id: string): number =>
    teamSize > 1 && !atRandom ? Math.ceil((picked.indexOf(id) + 1) / teamSize) : 0;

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
        checked={shownIds.every((id) => picked.includes(id))}
        onChange={(on) => tick(shownIds, on)}
      >
        {t.pickAll}
      </Tick>
      <div class="club-here">
        {shown.map((member) => (
          <MemberTick
            key={member.id}
            member={member}
            checked={picked.includes(member.id)}
            onChange={(on) => tick([member.id], on)}
          >
            {teamOf(member.id) > 0 && <span class="shrink-0 text-muted">{teamOf(member.id)}</span>}
          </MemberTick>
        ))}
      </div>
    </FormDialog>
  );
}
