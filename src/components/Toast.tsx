import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { createStore } from 'zustand/vanilla';
import { useStore } from '../store/use-store.ts';

const SHOWN_MS = 6_000;

const toastStore = createStore<{ text: string; hosts: symbol[] }>(() => ({ text: '', hosts: [] }));
let timer: ReturnType<typeof setTimeout> | undefined;

export function showToast(text: string): void {
  toastStore.setState({ text });
  clearTimeout(timer);
  timer = setTimeout(() => toastStore.setState({ text: '' }), SHOWN_MS);
}

/** The shell has one and so has each dialog; only the newest shows it, since the others are covered. */
export function ToastHost(): JSX.Element | null {
  const [self] = useState(() => Symbol());
  const text = useStore(toastStore, ({ text, hosts }) => (hosts.at(-1) === self ? text : ''));
  useLayoutEffect(() => {
    toastStore.setState(({ hosts }) => ({ hosts: [...hosts, self] }));
    return () =>
      toastStore.setState(({ hosts }) => ({ hosts: hosts.filter((host) => host !== self) }));
  }, [self]);

  return text ? (
    <p
      role="alert"
      class="pointer-events-none fixed inset-x-3 top-[calc(env(safe-area-inset-top)+0.5rem)] z-50 mx-auto w-fit max-w-[min(28rem,100%-1.5rem)] animate-rise rounded-xl bg-ink px-4 py-3 font-semibold text-page shadow-xl print:hidden"
    >
      {text}
    </p>
  ) : null;
}
