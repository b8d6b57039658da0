import type { JSX } from 'preact';
import { useLoaded } from '../../components/use-loaded.ts';
import { onceTranslated } from '../../i18n/load.ts';
import { afterPaint } from '../../platform/after-paint.ts';
import { useApp } from '../../store/use-store.ts';
import { loadAccounts } from './load.ts';

async function loadMenu(): Promise<typeof import('./AccountScreen.tsx') | undefined> {
  await afterPaint();
  return onceTranslated(loadAccounts).catch(() => undefined);
}

/** Keeps the menu's place in the header, so that the lobby neither waits for it nor moves. */
export function AccountSlot(): JSX.Element {
  const ready = useApp((state) => state.ready);
  const accounts = useLoaded(() => (ready ? loadMenu() : undefined), [ready]);
  return <div class="ml-1 flex min-w-11">{accounts && <accounts.AccountMenu />}</div>;
}
