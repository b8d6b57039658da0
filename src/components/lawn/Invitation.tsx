import type { ComponentChildren, JSX } from 'preact';
import { PictureCard } from './PictureCard.tsx';

interface InvitationProps {
  title: string;
  help: string;
  picture?: ComponentChildren;
  /** Buttons. */
  children?: ComponentChildren;
}

/** The empty state of a whole page. */
export function Invitation({ title, help, picture, children }: InvitationProps): JSX.Element {
  return (
    <PictureCard picture={picture}>
      <h2 tabIndex={-1} class="text-balance font-extrabold text-2xl leading-tight sm:text-3xl">
        {title}
      </h2>
      <p class="text-muted">{help}</p>
      <div class="mt-1 flex flex-wrap gap-2 *:grow empty:hidden">{children}</div>
    </PictureCard>
  );
}
