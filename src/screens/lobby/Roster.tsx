import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Avatar, type AvatarPerson } from '../../components/Avatar.tsx';
import { IconButton } from '../../components/Button.tsx';
import { Icon } from '../../components/Icon.tsx';
import { showToast } from '../../components/Toast.tsx';
import { shieldLastTap } from '../../components/taps.ts';
import { submitTypedFields } from '../../components/typed-fields.ts';
import type { UndoAction } from '../../components/UndoLine.tsx';
import { useLoaded } from '../../components/use-loaded.ts';
import { labelOf, nameKey } from '../../domain/core/names.ts';
import type { Result } from '../../domain/core/result.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { shellText, lobbyText as t } from '../../i18n/shell.ts';
import type { RosterSeat } from '../../storage/device/roster.ts';
import {
  checkSeatName,
  currentRoster,
  moveInRoster,
  type RosterProblem,
  removeFromRoster,
} from '../../store/play/roster.ts';
import { useApp } from '../../store/use-store.ts';
import { NameForm, useNameField } from './NameForm.tsx';
import { addSeat, useSeatAvatars } from './RosterShortcuts.tsx';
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
  onStyle: () => void;
  onRename: () => void;
  onRemove: () => void;
}

function SeatRow({ person, label, onStyle, onRename, onRemove }: SeatRowProps): JSX.Element {
  return (
    <>
      <button
        type="button"
        aria-label={t.lookOf(label)}
        onClick={onStyle}
        class="grid size-11 shrink-0 place-items-center rounded-full"
      >
        <Avatar person={person} />
      </button>
      <button
        type="button"
        data-rename
        aria-label={t.rename(label)}
        onClick={onRename}
        class="flex min-h-11 min-w-0 grow items-center gap-2.5 rounded-xl text-left font-semibold text-lg"
      >
        <bdi class="min-w-0 py-1 pl-1.5 leading-tight">{label}</bdi>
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
  const avatarOf = useSeatAvatars();
  const [styling, setStyling] = useState<RosterSeat | null>(null);
  const looks = useLoaded(
    () => (styling ? onceTranslated(() => import('../../components/LookDialog.tsx')) : undefined),
    [styling],
  );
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
  // Whose avatar it is has to be settled first.
  const style = async (row: number): Promise<void> => {
    const { doubts } = await resolveNames();
    const seat = currentRoster()[row] ?? null;
    if (seat && doubts.includes(seat.name)) showToast(t.unanswered(seat.name));
    else setStyling(seat);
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
      <ol ref={list} aria-label={t.roster} class="flex flex-col rounded-2xl bg-surface">
        {roster.map((seat, row) => (
          <li
            key={keys[row]}
            style={reorder.styleOf(row)}
            class="relative flex items-start border-raised bg-surface p-0.5 not-first:border-t first:rounded-t-2xl last:rounded-b-2xl"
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
                  person={avatarOf(seat)}
                  onStyle={() => style(row)}
                  label={labelOf(seat)}
                  onRename={() => rename(keys[row])}
                  onRemove={() => remove(seat, row)}
                />
              </>
            )}
          </li>
        ))}
      </ol>
      {styling && looks && (
        <looks.LookDialog
          person={avatarOf(styling)}
          onSave={(look) => void resolveNames((seating) => seating.restyleSeat(styling, look))}
          onClose={() => setStyling(null)}
        />
      )}
      <p aria-live="polite" class="sr-only">
        {announcement}
      </p>
    </>
  );
}
