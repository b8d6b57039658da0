import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Avatar, type AvatarPerson, withColours } from '../../components/Avatar.tsx';
import { IconButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { submitTypedFields } from '../../components/typed-fields.ts';
import type { UndoAction } from '../../components/UndoLine.tsx';
import { labelOf, nameKey } from '../../domain/core/names.ts';
import type { Result } from '../../domain/core/result.ts';
import { shellText, lobbyText as t } from '../../i18n/shell.ts';
import type { RosterSeat } from '../../storage/device/roster.ts';
import {
  checkSeatName,
  moveInRoster,
  type RosterProblem,
  removeFromRoster,
} from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { NameForm, useNameField } from './NameForm.tsx';
import { addSeat } from './RosterShortcuts.tsx';
import { resolveNames } from './resolve-names.ts';
import { useReorder } from './use-reorder.ts';

function Rename({ seat, onDone }: { seat: RosterSeat; onDone: () => void }): JSX.Element {
  const accept = (typed: string): Result<string, RosterProblem> => {
    const name = checkSeatName(typed, seat);
    if (name.ok) {
      const renamed = resolveNames((seating) => seating.renameSeat(seat, name.value));
      renamed.then(onDone, () => showToast(t.startFailed));
    }
    return name;
  };
  const field = useNameField(seat.name, accept, false);
  return (
    <NameForm
      field={field}
      id="new-name"
      label={t.newName(labelOf(seat))}
      autoFocus
      take={() => field.submit() === null}
      onCancel={onDone}
    >
      <IconButton type="submit" data-once tone="accent" icon="check" label={t.saveName} />
      <IconButton icon="close" label={shellText.cancel} onClick={onDone} />
    </NameForm>
  );
}

interface SeatRowProps {
  person: AvatarPerson;
  label: string;
  onRename: () => void;
  onRemove: () => void;
}

function SeatRow({ person, label, onRename, onRemove }: SeatRowProps): JSX.Element {
  return (
    <>
      <button
        type="button"
        data-rename
        aria-label={t.rename(label)}
        onClick={onRename}
        class="flex min-h-11 min-w-0 grow items-center gap-2.5 rounded-xl text-left font-semibold text-lg"
      >
        <Avatar person={person} />
        <bdi class="truncate">{label}</bdi>
        <Icon name="pencil" class="size-4 text-muted" />
      </button>
      <IconButton icon="close" label={t.remove(label)} onClick={onRemove} />
    </>
  );
}

/** By name and not by id, so that a row stays in the page when its typed name finds its player. */
function keysOf(roster: readonly RosterSeat[]): string[] {
  const names = roster.map(({ name }) => nameKey(name));
  return names.map(
    (name, row) => `${name} ${names.slice(0, row).filter((n) => n === name).length}`,
  );
}

export function Roster({ offerUndo }: { offerUndo: UndoAction['offer'] }): JSX.Element {
  const roster = useApp(({ index }) => index.roster);
  const [labels, keys] = [roster.map(labelOf), keysOf(roster)];
  const people = withColours(labels);
  const list = useRef<HTMLOListElement>(null);
  const [renaming, setRenaming] = useState<string>();
  const [announcement, setAnnouncement] = useState('');
  // A row that is moved or renamed is put into the page anew, which drops the focus.
  const [focus, setFocus] = useState<{ row: number; control: string } | null>(null);
  useLayoutEffect(() => {
    if (focus)
      list.current?.children[focus.row]?.querySelector<HTMLElement>(focus.control)?.focus();
  }, [focus]);

  const reorder = useReorder(roster.length, (from, to) => {
    moveInRoster(from, to);
    setAnnouncement(t.moved(labels[from] ?? '', to + 1));
    setFocus({ row: to, control: 'button' });
  });

  const remove = (seat: RosterSeat, row: number): void => {
    removeFromRoster(seat.id);
    offerUndo(t.removed(labelOf(seat)), () => addSeat(seat, row));
    shieldLastTap();
  };
  const rename = async (key: string | undefined): Promise<void> => {
    if (list.current && (await submitTypedFields(list.current))) setRenaming(key);
  };
  const editing = useRef(renaming);
  editing.current = renaming;
  const endRename = (row: number): void => {
    // Another row may have been opened while this name was being looked up.
    if (editing.current !== keys[row]) return;
    setRenaming(undefined);
    setFocus({ row, control: '[data-rename]' });
    shieldLastTap();
  };

  return (
    <>
      <ol ref={list} aria-label={t.roster} class="flex flex-col gap-1.5">
        {roster.map((seat, row) => (
          <li
            key={keys[row]}
            style={reorder.styleOf(row)}
            class="relative flex items-start rounded-2xl bg-surface p-0.5"
          >
            {renaming === keys[row] ? (
              <Rename seat={seat} onDone={() => endRename(row)} />
            ) : (
              <>
                <IconButton
                  icon="grip"
                  label={t.move(labelOf(seat))}
                  title={t.moveHelp}
                  class="cursor-grab touch-none"
                  {...reorder.handleOf(row)}
                />
                <SeatRow
                  person={{ name: seat.name, hue: people[row]?.hue ?? 0 }}
                  label={labelOf(seat)}
                  onRename={() => rename(keys[row])}
                  onRemove={() => remove(seat, row)}
                />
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
