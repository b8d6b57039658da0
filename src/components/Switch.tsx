import type { JSX } from 'preact';
import { useId, useReducer } from 'preact/hooks';

interface SwitchProps {
  label: string;
  help?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Switch({ label, help, checked, onChange }: SwitchProps): JSX.Element {
  const helpId = useId();
  // A change may be refused or put off, and the box must then go back to what `checked` says.
  const [, render] = useReducer<number, void>((count) => count + 1, 0);
  return (
    <div>
      <label class="relative flex min-h-11 cursor-pointer items-center justify-between gap-3 font-semibold">
        {label}
        <input
          type="checkbox"
          role="switch"
          checked={checked}
          aria-checked={checked}
          aria-describedby={help && helpId}
          onChange={({ currentTarget }) => {
            onChange(currentTarget.checked);
            render();
          }}
          class="peer absolute inset-0 z-1 size-full cursor-pointer opacity-0"
        />
        <span class="flex h-8 w-13 shrink-0 rounded-full border-2 border-muted p-0.5 text-muted outline-ink outline-offset-2 peer-checked:justify-end peer-checked:border-accent peer-checked:bg-accent peer-checked:text-on-accent peer-focus-visible:outline-3">
          <span class="size-6 rounded-full bg-current" />
        </span>
      </label>
      {help && (
        <p id={helpId} class="text-muted text-sm">
          {help}
        </p>
      )}
    </div>
  );
}
