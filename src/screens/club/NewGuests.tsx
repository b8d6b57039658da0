import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { guestText as t } from '../../i18n/guests.ts';
import { useIsOrganiser } from '../../store/sync/role.ts';
import { Tick } from './Tick.tsx';

interface NewGuestsProps {
  /** The typed names that are nobody's yet. */
  names: readonly string[];
  guests: readonly string[];
  onChange: (guests: string[]) => void;
}

/** Asks which of a form's new players are guests. It stays folded, since most often none is. */
export function NewGuests({ names, guests, onChange }: NewGuestsProps): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const isOrganiser = useIsOrganiser();
  if (names.length === 0) return null;
  if (!isOrganiser) return <p class="px-1 text-muted text-sm">{t.newAreGuests}</p>;
  const ticked = names.filter((name) => guests.includes(name));
  const tick = (name: string, on: boolean): void =>
    onChange(on ? [...ticked, name] : ticked.filter((other) => other !== name));
  return (
    <details open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary class="min-h-11 cursor-pointer px-1 py-3 font-semibold text-sm">
        {ticked.length > 0 ? t.see(ticked.length) : t.whoIsGuest}
      </summary>
      {open && (
        <div class="flex flex-col gap-1.5">
          <p class="px-1 text-muted text-sm">{t.help}</p>
          {names.length > 2 && (
            <Tick
              checked={ticked.length === names.length}
              onChange={(on) => onChange(on ? [...names] : [])}
            >
              {t.all}
            </Tick>
          )}
          <div class="club-here">
            {names.map((name, position) => (
              <Tick
                key={position}
                label={t.asGuest(name)}
                checked={ticked.includes(name)}
                onChange={(on) => tick(name, on)}
              >
                <bdi class="min-w-0 grow px-1 leading-tight">{name}</bdi>
              </Tick>
            ))}
          </div>
        </div>
      )}
    </details>
  );
}
