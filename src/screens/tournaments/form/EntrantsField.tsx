import type { JSX } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { Button } from '../../../components/Button.tsx';
import { Faces } from '../../../components/Faces.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { showOverlay } from '../../../components/overlay.ts';
import { FIELD } from '../../../components/Page.tsx';
import { labelOf } from '../../../domain/core/names.ts';
import { withPicked } from '../../../domain/tournaments/entrant-draft.ts';
import type { Lineup } from '../../../domain/tournaments/tournament.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { tournamentFormText as t, tournamentText } from '../../../i18n/tournaments.ts';
import { ClubPicker } from './ClubPicker.tsx';
import type { EntrantsInput, ReadEntrants } from './use-entrants.tsx';

interface EntrantsFieldProps extends EntrantsInput {
  read: ReadEntrants;
}

const MOST_FACES = 4;

const closePicker = (): void => showOverlay(null);

export function EntrantsField(props: EntrantsFieldProps): JSX.Element {
  const { club, size, draft, read, onChange } = props;
  const id = useId();
  useEffect(() => closePicker, []);
  const members = club.members.filter(({ status, demo }) => status === 'active' && !demo);
  const pick = (): void => {
    const free = members
      .filter((member) => !read.taken.has(member.id))
      .sort((a, b) => compareNames(labelOf(a), labelOf(b)));
    const add = (lineups: Lineup[]): void => onChange(withPicked(draft, club, lineups));
    showOverlay(<ClubPicker members={free} size={size} onPick={add} onClose={closePicker} />);
  };
  return (
    <div class="flex grow flex-col gap-1">
      <div class="flex items-center gap-2 text-sm">
        <label for={id} class="mr-auto font-bold text-lg">
          {t.entrants}
        </label>
        <Faces people={read.people.slice(-MOST_FACES)} />
        {read.count > 0 && <span class="text-muted">{tournamentText.entrants(read.count)}</span>}
      </div>
      <textarea
        id={id}
        rows={6}
        value={draft.text}
        aria-describedby={`${id}-help`}
        autocapitalize="words"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange({ ...draft, text: currentTarget.value })}
        class={`${FIELD} grow py-2`}
      />
      <p id={`${id}-help`} class="text-muted text-sm">
        {t.entrantsHelp(size)}
      </p>
      {read.questions}
      {members.length > 0 && (
        <Button class="mt-1" onClick={pick}>
          <Icon name="plus" />
          {t.pick}
        </Button>
      )}
    </div>
  );
}
