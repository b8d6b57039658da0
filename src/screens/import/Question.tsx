import type { ComponentProps, JSX } from 'preact';
import { Radios } from '../../components/Radios.tsx';

export const QUESTION = 'grid grid-cols-1 gap-2 rounded-xl bg-raised p-2.5';

/** Something about the whole file that has a few possible answers. */
export function Question(props: ComponentProps<typeof Radios>): JSX.Element {
  return (
    <div class={QUESTION}>
      <b>{props.label}</b>
      <Radios {...props} />
    </div>
  );
}
