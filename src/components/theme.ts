import { createStore } from 'zustand/vanilla';
import { readPreference, writePreference } from '../platform/preferences.ts';

export const THEMES = ['ceviz', 'gece', 'yesim'] as const;

export type Theme = (typeof THEMES)[number];

/** A first visit gets the theme for sunlight; a saved value that is not known gets Ceviz. */
function savedTheme(): Theme {
  const saved = readPreference('theme') ?? 'yesim';
  return THEMES.find((theme) => theme === saved) ?? 'ceviz';
}

export const themeStore = createStore<{ theme: Theme }>(() => ({ theme: savedTheme() }));

function showTheme(theme: Theme): void {
  const root = document.documentElement;
  root.dataset.theme = theme;
  themeStore.setState({ theme });
  const page = getComputedStyle(root).getPropertyValue('--page');
  document.querySelector('meta[name="theme-color"]')?.setAttribute('content', page);
}

export function chooseTheme(theme: Theme): void {
  writePreference('theme', theme);
  showTheme(theme);
}

export function restoreTheme(): void {
  showTheme(savedTheme());
  addEventListener('storage', ({ key }) => key?.endsWith(':theme') && showTheme(savedTheme()));
}
