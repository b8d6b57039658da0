import type { ComponentChildren, JSX } from 'preact';

const TONES = { accent: 'text-accent', danger: 'text-danger', muted: 'text-muted' } as const;

export type PillTone = keyof typeof TONES;

export function Pill({
  tone,
  children,
}: {
  tone: PillTone;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <span
      class={`max-w-44 shrink-0 truncate rounded-full border border-current px-2 font-bold text-xs leading-5 lg:w-max lg:max-w-56 lg:rounded-[0.7rem] lg:wrap-anywhere lg:whitespace-normal ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}
