import type { JSX } from 'preact';
import { lobbyText } from '../i18n/shell.ts';
import { Avatar, type AvatarPerson } from './Avatar.tsx';

/** A known player, who is added with one tap. */
export function PlayerChip({
  person,
  onClick,
}: {
  person: AvatarPerson;
  onClick: () => void;
}): JSX.Element {
  return (
    <button
      type="button"
      aria-label={lobbyText.addRecent(person.name)}
      onClick={onClick}
      class="flex min-h-11 max-w-full items-center gap-2 rounded-full bg-surface py-1 pr-4 pl-1.5 font-semibold ring-1 ring-raised ring-inset active:bg-raised"
    >
      <Avatar person={person} class="size-8 text-xs" />
      <bdi class="min-w-0 text-left leading-tight">{person.name}</bdi>
    </button>
  );
}
