import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusHeadingAfterNavigation } from '../../components/focus-heading.ts';
import { PictureCard } from '../../components/lawn/PictureCard.tsx';
import { useTitle } from '../../components/Page.tsx';
import { PinRows, PinWood } from '../../components/Pin.tsx';
import './account.css';

/** The front of the formation, farthest row first. */
const ROWS = [
  [3, 10, 4],
  [1, 2],
];

function Pins(): JSX.Element {
  return (
    <svg viewBox="0 0 110 106" aria-hidden="true">
      <PinWood />
      <ellipse cx="57" cy="92" rx="52" ry="13" fill="#0003" />
      <PinRows rows={ROWS} x={55} y={17} height={52} />
    </svg>
  );
}

interface AccountCardProps {
  title: string;
  help?: string;
  /** In place of the pins. */
  picture?: JSX.Element;
  children: ComponentChildren;
}

/** The page of every account screen: its title on the lawn, and its form. */
export function AccountCard({ title, help, picture, children }: AccountCardProps): JSX.Element {
  useTitle(title);
  // A new title is a new step, and the button that led to it is gone.
  const shown = useRef(title);
  useLayoutEffect(() => {
    if (shown.current === title) return;
    shown.current = title;
    focusHeadingAfterNavigation();
    scrollTo(0, 0);
  }, [title]);
  const lawn = (
    <div class="account-lawn">
      <div>
        <h1 tabIndex={-1} class="text-balance font-extrabold">
          {title}
        </h1>
        {help && <p>{help}</p>}
      </div>
      {picture ?? <Pins />}
    </div>
  );
  return (
    <div class="account-page mx-auto w-full px-3 pt-2 pb-8 sm:px-5">
      <PictureCard picture={lawn}>
        <div class="flex flex-col gap-3">{children}</div>
      </PictureCard>
    </div>
  );
}
