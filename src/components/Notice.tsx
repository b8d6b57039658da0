import type { ComponentChildren, JSX } from 'preact';

interface NoticeProps {
  text: string;
  urgent?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

export function Notice({ text, urgent, children }: NoticeProps): JSX.Element {
  return (
    <div
      role={urgent ? 'alert' : 'status'}
      class={`flex flex-wrap items-center justify-end gap-2 rounded-2xl border-2 bg-surface p-1.5 pl-3 text-sm ${urgent ? 'border-danger' : 'border-accent'}`}
    >
      <p class="grow basis-36 py-1 font-semibold leading-tight">{text}</p>
      {children}
    </div>
  );
}
