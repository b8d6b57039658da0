import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { shellText as t } from '../i18n/shell.ts';
import { IconButton } from './Button.tsx';
import { ToastHost } from './Toast.tsx';
import { shieldLastTap } from './taps.ts';

interface ModalProps {
  labelledBy: string;
  /** Escape, or the phone's back gesture. */
  onDismiss?: () => void;
  class: string;
  children: ComponentChildren;
}

/** A full-screen `<dialog>` that is open for as long as it is rendered. */
export function Modal({ labelledBy, onDismiss, class: look, children }: ModalProps): JSX.Element {
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // On the title and not on a button, where a repeated Enter would press it.
    document.getElementById(labelledBy)?.focus();
    shieldLastTap();
    return () => {
      dialog?.close();
      shieldLastTap();
    };
  }, [labelledBy]);

  // `close` comes a task after Escape, and would shut a dialog that was opened again meanwhile.
  const onCancel = (event: Event): void => {
    if (event.target !== ref.current || !event.cancelable || !onDismiss) return;
    event.preventDefault();
    onDismiss();
  };
  const onClose = ({ currentTarget: dialog }: { currentTarget: HTMLDialogElement }): void => {
    if (!dialog.isConnected) return;
    if (onDismiss) onDismiss();
    else dialog.showModal();
  };

  return (
    <dialog
      ref={ref}
      aria-labelledby={labelledBy}
      onCancel={onCancel}
      onClose={onClose}
      class={`size-full max-h-none max-w-none overflow-hidden overscroll-contain text-start text-ink backdrop:bg-transparent open:flex ${look}`}
    >
      {children}
      <ToastHost />
    </dialog>
  );
}

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  /** Stays in view while the rest scrolls. */
  footer?: ComponentChildren;
  /** On a phone on its side the contents get the whole height, beside the title and the footer. */
  footerBeside?: boolean;
  children?: ComponentChildren;
}

const BESIDE =
  'short:landscape:grid short:landscape:h-full short:landscape:max-w-3xl short:landscape:grid-cols-2 short:landscape:grid-rows-[minmax(0,1fr)_auto] short:landscape:items-start short:landscape:*:nth-2:col-start-1 short:landscape:*:nth-2:row-span-2 short:landscape:*:nth-2:row-start-1 short:landscape:*:nth-2:h-full';

/** On a phone it rises from the bottom edge, where the thumb is. */
export function Dialog({
  title,
  onClose,
  wide,
  footer,
  footerBeside,
  children,
}: DialogProps): JSX.Element {
  const titleId = useId();
  return (
    <Modal
      labelledBy={titleId}
      onDismiss={onClose}
      class="items-end justify-center bg-black/55 pt-6 sm:items-center sm:p-6 short:p-1"
    >
      <div aria-hidden="true" class="absolute inset-0" onClick={onClose} />
      <div
        class={`relative flex max-h-full w-full animate-rise flex-col rounded-t-3xl bg-page pb-[max(1rem,env(safe-area-inset-bottom))] shadow-2xl ring-1 ring-raised sm:rounded-3xl short:pb-2 ${wide ? 'max-w-3xl' : 'max-w-md'} ${footerBeside ? BESIDE : ''}`}
      >
        <div class="flex items-center gap-3 py-3 pr-2 pl-4 short:py-1">
          <h2
            id={titleId}
            tabIndex={-1}
            class="min-w-0 flex-1 text-balance font-bold text-2xl leading-tight max-[22rem]:text-xl short:text-xl"
          >
            {title}
          </h2>
          <IconButton icon="close" label={t.close} onClick={onClose} class="self-start" />
        </div>
        <div class="flex min-h-0 flex-col gap-3 overflow-y-auto overscroll-contain px-4 py-1">
          {children}
        </div>
        {footer && <div class="flex flex-wrap gap-2 px-4 pt-3 *:grow short:pt-1">{footer}</div>}
      </div>
    </Modal>
  );
}
