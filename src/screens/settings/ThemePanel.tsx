import type { JSX } from 'preact';
import { Panel } from '../../components/Panel.tsx';
import { Swatch } from '../../components/ThemeSwatches.tsx';
import { chooseTheme, THEMES, themeStore } from '../../components/theme.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';
import { useStore } from '../../store/use-store.ts';

export function ThemePanel(): JSX.Element {
  const current = useStore(themeStore, ({ theme }) => theme);
  return (
    <Panel title={t.theme}>
      <div role="radiogroup" aria-label={t.theme} class="grid gap-1">
        {THEMES.map((theme) => (
          <label
            key={theme}
            class="relative flex min-h-11 items-center gap-3 rounded-xl px-3 outline-ink ring-accent has-checked:bg-raised has-focus-visible:outline-3 has-checked:ring-2"
          >
            <input
              type="radio"
              name="theme"
              checked={theme === current}
              onChange={() => chooseTheme(theme)}
              class="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <Swatch theme={theme} />
            <b class="mr-auto">{shellText.themes[theme]}</b>{' '}
            <span class="text-muted text-sm">{t.themeNotes[theme]}</span>
          </label>
        ))}
      </div>
    </Panel>
  );
}
