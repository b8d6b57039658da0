import { createStore } from 'zustand/vanilla';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface InstallState {
  installed: boolean;
  /** The browser's own install dialog, where it has offered one. */
  prompt: InstallPrompt | null;
}

/** An iPad calls itself a Mac, but a Mac has no touch screen. */
export const isIos =
  /iPhone|iPad|iPod/.test(navigator.userAgent) ||
  (/Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

export const installStore = createStore<InstallState>(() => ({
  installed:
    matchMedia('(display-mode: standalone)').matches ||
    ('standalone' in navigator && navigator.standalone === true),
  prompt: null,
}));

export function watchInstall(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault();
    installStore.setState({ prompt: event as InstallPrompt });
  });
  addEventListener('appinstalled', () => installStore.setState({ installed: true, prompt: null }));
}

/** False where the browser has no dialog, and the user needs instructions instead. */
export function promptInstall(): boolean {
  const { prompt } = installStore.getState();
  if (!prompt) return false;
  // A prompt can be shown once only.
  installStore.setState({ prompt: null });
  void prompt.prompt();
  return true;
}
