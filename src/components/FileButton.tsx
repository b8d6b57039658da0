import type { ComponentChildren, JSX } from 'preact';
import { buttonClass } from './Button.tsx';

interface FileButtonProps {
  accept: string;
  onChoose: (input: HTMLInputElement) => void;
  children: ComponentChildren;
}

export function FileButton({ accept, onChoose, children }: FileButtonProps): JSX.Element {
  return (
    <label
      class={buttonClass({
        class: 'relative outline-ink outline-offset-2 has-focus-visible:outline-3',
      })}
    >
      {children}
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => onChoose(currentTarget)}
        class="absolute inset-0 size-full cursor-pointer opacity-0"
      />
    </label>
  );
}
