import type { JSX } from 'preact';
import { shellText as t } from '../i18n/shell.ts';
import { useStore } from '../store/use-store.ts';
import { chooseTheme, THEMES, type Theme, themeStore } from './theme.ts';

function Swatch({ theme }: { theme: Theme }): JSX.Element {
  return (
    <span
      data-theme={theme}
      class="block size-6 shrink-0 rounded-full bg-[linear-gradient(135deg,var(--page)_50%,var(--accent)_50%)] ring-1 ring-neutral-500"
    />
  );
}

export function ThemeSwatches(): JSX.Element {
  const current = useStore(themeStore, ({ theme }) => theme);
  return (
    <fieldset aria-label={t.theme} class="flex">
      {THEMES.map((theme) => (
        <button
          key={theme}
          type="button"
          aria-label={t.themes[theme]}
          title={t.themes[theme]}
          aria-pressed={theme === current}
          onClick={() => chooseTheme(theme)}
          class="grid size-11 place-items-center rounded-full active:scale-90"
        >
          <span class={`rounded-full p-[3px] ${theme === current ? 'ring-2 ring-ink' : ''}`}>
            <Swatch theme={theme} />
          </span>
        </button>
      ))}
    </fieldset>
  );
}
