import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Avatar, type Person, withColours } from '../../components/Avatar.tsx';
import { IconButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { lobbyText as t } from '../../i18n/lobby.ts';
import { shellText } from '../../i18n/shell.ts';
import { moveInRoster, removeFromRoster, renameInRoster } from '../../store/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { NameForm, useNameField } from './NameForm.tsx';
import { useReorder } from './use-reorder.ts';

function Rename({ name, onDone }: { name: string; onDone: () => void }): JSX.Element {
  const field = useNameField(name, (typed) => {
    const result = renameInRoster(name, typed);
    if (result.ok) onDone();
    return result;
  });
  return (
    <NameForm field={field} id="new-name" label={t.newName(name)} autoFocus onCancel={onDone}>
      <IconButton type="submit" tone="accent" icon="check" label={t.saveName} />
      <IconButton icon="close" label={shellText.cancel} onClick={onDone} />
    </NameForm>
  );
}

function Seat({ person, onRename }: { person: Person; onRename: () => void }): JSX.Element {
  const remove = (): void => {
    removeFromRoster(person.name);
    shieldLastTap();
  };
  return (
    <>
      <button
        type="button"
        data-rename
        aria-label={t.rename(person.name)}
        onClick={onRename}
        class="flex min-h-11 min-w-0 grow items-center gap-2.5 rounded-xl text-left font-semibold text-lg"
      >
        <Avatar person={person} />
        <bdi class="truncate">{person.name}</bdi>
        <Icon name="pencil" class="size-4 text-muted" />
      </button>
      <IconButton icon="close" label={t.remove(person.name)} onClick={remove} />
    </>
  );
}

export function Roster(): JSX.Element {
  const roster = useApp(({ index }) => index.roster);
  const list = useRef<HTMLOListElement>(null);
  const [renaming, setRenaming] = useState<string | null>(null);
  const [announcement, setAnnouncement] = useState('');
  // A row that is moved or renamed is put into the page anew, which drops the focus.
  const [focus, setFocus] = useState<{ row: number; control: string } | null>(null);
  useLayoutEffect(() => {
    if (focus)
      list.current?.children[focus.row]?.querySelector<HTMLElement>(focus.control)?.focus();
  }, [focus]);

  const reorder = useReorder(roster.length, (from, to) => {
    moveInRoster(from, to);
    setAnnouncement(t.moved(roster[from] ?? '', to + 1));
    setFocus({ row: to, control: 'button' });
  });

  return (
    <>
      <ol ref={list} aria-label={t.roster} class="flex flex-col gap-1.5">
        {withColours(roster).map((person, row) => (
          <li
            key={person.name}
            style={reorder.styleOf(row)}
            class="relative flex items-start rounded-2xl bg-surface p-0.5"
          >
            {renaming === person.name ? (
              <Rename
                name={person.name}
                onDone={() => {
                  setRenaming(null);
                  setFocus({ row, control: '[data-rename]' });
                  shieldLastTap();
                }}
              />
            ) : (
              <>
                <IconButton
                  icon="grip"
                  label={t.move(person.name)}
                  title={t.moveHelp}
                  class="cursor-grab touch-none"
                  {...reorder.handleOf(row)}
                />
                <Seat person={person} onRename={() => setRenaming(person.name)} />
              </>
            )}
          </li>
        ))}
      </ol>
      <p aria-live="polite" class="sr-only">
        {announcement}
      </p>
    </>
  );
}
