import type { JSX } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import type { Club } from '../../../club/club.ts';
import type { Bounds } from '../../../club/limits.ts';
import { Button } from '../../../components/Button.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { showOverlay } from '../../../components/overlay.ts';
import { FIELD } from '../../../components/Page.tsx';
import { nameKey } from '../../../core/names.ts';
import { compareNames } from '../../../i18n/figures.ts';
import { tournamentText } from '../../../i18n/tournament.ts';
import { tournamentFormText as t } from '../../../i18n/tournament-form.ts';
import { makeEntrantList, type NamedLineup } from '../../../tournaments/entrant-list.ts';
import { ClubPicker } from './ClubPicker.tsx';

interface EntrantsFieldProps {
  club: Club;
  size: Bounds;
  text: string;
  /** Those that the text names, if it can be read. */
  typed: readonly NamedLineup[];
  /** Those who have entered before. */
  present?: readonly NamedLineup[];
  onChange: (text: string) => void;
}

const closePicker = (): void => showOverlay(null);

export function EntrantsField(props: EntrantsFieldProps): JSX.Element {
  const { club, size, text, typed, present = [], onChange } = props;
  const id = useId();
  useEffect(() => closePicker, []);
  const members = club.members.filter(({ status, demo }) => status === 'active' && !demo);
  const pick = (): void => {
    const entered = new Set([...typed, ...present].flatMap(({ players }) => players.map(nameKey)));
    const names = [...new Set(members.map(({ name }) => name))]
      .filter((name) => !entered.has(nameKey(name)))
      .sort(compareNames);
    const add = (lineups: NamedLineup[]): void =>
      onChange(`${text.trimEnd()}\n${makeEntrantList(lineups)}\n`.trimStart());
    showOverlay(<ClubPicker names={names} size={size} onPick={add} onClose={closePicker} />);
  };
  return (
    <div class="flex grow flex-col gap-1">
      <div class="flex justify-between text-sm">
        <label for={id} class="font-semibold">
          {t.entrants}
        </label>
        {typed.length > 0 && (
          <span class="text-muted">{tournamentText.entrants(typed.length)}</span>
        )}
      </div>
      <textarea
        id={id}
        rows={6}
        value={text}
        aria-describedby={`${id}-help`}
        autocapitalize="words"
        spellcheck={false}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
        class={`${FIELD} grow py-2`}
      />
      <p id={`${id}-help`} class="text-muted text-sm">
        {t.entrantsHelp(size)}
      </p>
      {members.length > 0 && (
        <Button class="mt-1" onClick={pick}>
          <Icon name="plus" />
          {t.pick}
        </Button>
      )}
    </div>
  );
}
