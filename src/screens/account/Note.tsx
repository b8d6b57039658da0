import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../../components/Icon.tsx';

interface NoteProps {
  icon: IconName;
  text: string;
  urgent?: boolean;
  /** A link. */
  children?: ComponentChildren;
}

/** Filled, since among fields the outline of a `Notice` looks like one more of them. */
export function Note({ icon, text, urgent, children }: NoteProps): JSX.Element {
  return (
    <div
      role={urgent ? 'alert' : 'status'}
      class="flex flex-wrap items-center justify-end gap-2 rounded-xl bg-raised p-3 text-sm"
    >
      <Icon name={icon} class={`size-5 ${urgent ? 'text-danger' : 'text-accent'}`} />
      <p class="grow basis-36 font-semibold leading-tight">{text}</p>
      {children}
    </div>
  );
}
