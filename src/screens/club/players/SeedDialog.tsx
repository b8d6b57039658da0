import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FormDialog } from '../../../components/FormDialog.tsx';
import { Select } from '../../../components/Select.tsx';
import { TextField } from '../../../components/TextField.tsx';
import { showToast } from '../../../components/Toast.tsx';
import { type Member, seedOf } from '../../../domain/club/club.ts';
import { parseWhole, RATING_BOUNDS } from '../../../domain/club/limits.ts';
import { titleOf } from '../../../games/registry.ts';
import { clubText, playersText as t } from '../../../i18n/club.ts';
import { changeMembers } from '../../../store/club/members.ts';
import type { ScopeProps } from '../scope.ts';

interface SeedDialogProps extends ScopeProps {
  members: readonly Member[];
  onClose: () => void;
}

export function SeedDialog({ scope, members, onClose }: SeedDialogProps): JSX.Element {
  const only = members.length === 1 ? members[0] : undefined;
  const fieldsFor = (game: string): { game: string; typed: string } => ({
    game,
    typed: String((only && seedOf(only, game)) ?? ''),
  });
  const [{ game, typed }, setFields] = useState(fieldsFor(scope.game));
  const submit = (): string | null => {
    const rating = parseWhole(typed, RATING_BOUNDS);
    if (rating === null && typed.trim() !== '') return t.badSeed;
    const changing = members.filter((member) => seedOf(member, game) !== rating);
    changeMembers(changing, { type: 'seeded', game, rating }, () => {
      onClose();
      showToast(t.seeded);
    });
    return null;
  };
  return (
    <FormDialog title={t.seed} action={t.save} onSubmit={submit} onClose={onClose}>
      <p class="text-muted">
        {t.seedFor(only?.name ?? t.players(members.length), scope.club.settings.start)}
      </p>
      <Select
        label={clubText.game}
        options={[...scope.parts.keys()].map((id) => [id, titleOf(id)])}
        value={game}
        onPick={(picked) => setFields(only ? fieldsFor(picked) : { game: picked, typed })}
      />
      <TextField
        focused
        kind="number"
        label={t.seedLabel}
        value={typed}
        onInput={(text) => setFields({ game, typed: text })}
      />
    </FormDialog>
  );
}
