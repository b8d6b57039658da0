import type { JSX } from 'preact';
import { useId } from 'preact/hooks';

export interface RadioItem {
  value: string;
  label: string;
  detail?: string;
  /** At the end of its row. */
  picture?: JSX.Element;
}

interface RadiosProps {
  label: string;
  items: readonly RadioItem[];
  /** Null when none of them is chosen. */
  value: string | null;
  /** Side by side, for a few short labels. */
  inline?: boolean;
  /** With `inline`: two to a row on a phone. */
  wraps?: boolean;
  onPick: (value: string) => void;
}

export function Radios({ label, items, value, inline, wraps, onPick }: RadiosProps): JSX.Element {
  const name = useId();
  return (
    <fieldset
      aria-label={label}
      class={`flex min-w-0 gap-1.5 ${inline ? '*:grow' : 'flex-col'} ${wraps ? 'flex-wrap *:basis-2/5 md:*:basis-1/5' : ''}`}
    >
      {items.map((item) => (
        <label
          key={item.value}
          class={`relative flex min-h-11 cursor-pointer items-center gap-2.5 rounded-xl bg-surface py-1.5 leading-tight outline-ink ring-accent ring-inset has-checked:ring-2 has-focus-visible:outline-3 ${inline ? 'justify-center px-1 text-center has-checked:bg-accent has-checked:text-on-accent' : 'px-3'}`}
        >
          <input
            type="radio"
            name={name}
            checked={item.value === value}
            onChange={() => onPick(item.value)}
            class="peer absolute inset-0 z-1 size-full cursor-pointer opacity-0"
          />
          {!inline && (
            <span class="size-5 shrink-0 rounded-full border-2 border-muted peer-checked:border-6 peer-checked:border-accent" />
          )}
          <span class="min-w-0 grow">
            <bdi class="block font-bold">{item.label}</bdi>{' '}
            {item.detail && <span class="block text-muted text-sm">{item.detail}</span>}
          </span>
          {item.picture}
        </label>
      ))}
    </fieldset>
  );
}
