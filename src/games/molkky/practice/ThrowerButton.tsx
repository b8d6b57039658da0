import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Avatar } from '../../../components/Avatar.tsx';
import { Icon } from '../../../components/Icon.tsx';
import { punctuation } from '../../../i18n/play.ts';
import { practiceText as t } from '../../../i18n/practice.ts';
import { ThrowerDialog } from './ThrowerDialog.tsx';
import type { Thrower } from './use-practice.ts';

interface ThrowerButtonProps {
  thrower: Thrower | null;
  onPick: (player: string | null) => void;
}

/** Shows who is practising, and opens the list of who else could be. */
export function ThrowerButton({ thrower, onPick }: ThrowerButtonProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const name = thrower?.name ?? t.noName;
  return (
    <>
      <button
        type="button"
        aria-label={punctuation.labelled(t.player, name)}
        onClick={() => setOpen(true)}
        class="practice-thrower flex min-h-11 items-center gap-2 rounded-full bg-surface py-1 pr-4 pl-1.5 font-semibold ring-1 ring-raised ring-inset active:bg-raised"
      >
        {thrower ? (
          <Avatar person={thrower} class="size-8 text-xs" />
        ) : (
          <span class="grid size-8 shrink-0 place-items-center rounded-full bg-raised">
            <Icon name="person" />
          </span>
        )}
        <bdi class="truncate">{name}</bdi>
      </button>
      {open && <ThrowerDialog title={t.who} onPick={onPick} onClose={() => setOpen(false)} />}
    </>
  );
}
