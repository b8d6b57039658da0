import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

/** An icon on the top of a pin, to lead a row of a list. */
export function IconDisc({ name }: { name: IconName }): JSX.Element {
  return (
    <span class="grid size-9 shrink-0 place-items-center rounded-full bg-key text-on-key">
      <Icon name={name} />
    </span>
  );
}
