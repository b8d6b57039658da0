import type { ComponentChildren, JSX } from 'preact';
import { CARD } from './Page.tsx';

export function Panel({
  title,
  children,
}: {
  title: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section class={`${CARD} flex min-w-0 flex-col gap-2.5`}>
      <h2 class="font-bold text-lg">{title}</h2>
      {children}
    </section>
  );
}
