import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Club } from '../../../club/club.ts';
import { Button } from '../../../components/Button.tsx';
import { Problem, TextField } from '../../../components/TextField.tsx';
import { clubText } from '../../../i18n/club.ts';
import { addMember } from '../../../store/members.ts';

interface AddMemberProps {
  club: Club;
  label: string;
  action: string;
  onAdded: (added: { id: string; name: string }) => void;
}

export function AddMember({ club, label, action, onAdded }: AddMemberProps): JSX.Element {
  const [{ typed, problem }, setField] = useState({ typed: '', problem: '' });
  const submit = (event: Event): void => {
    event.preventDefault();
    const added = addMember(club, typed);
    setField(
      added.ok ? { typed: '', problem: '' } : { typed, problem: clubText.nameProblems[added.code] },
    );
    if (added.ok) onAdded(added.value);
  };
  return (
    <form onSubmit={submit} class="flex flex-col gap-1">
      <div class="flex gap-2">
        <TextField
          compact
          label={label}
          value={typed}
          invalid={problem !== ''}
          onInput={(text) => setField({ typed: text, problem: '' })}
        />
        <Button type="submit" class="shrink-0">
          {action}
        </Button>
      </div>
      <Problem text={problem} />
    </form>
  );
}
