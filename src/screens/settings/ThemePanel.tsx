import type { JSX } from 'preact';
import { chooseTheme, THEMES, type Theme, themeStore } from '../../components/theme.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { shellText } from '../../i18n/shell.ts';
import { useStore } from '../../store/use-store.ts';
import { SettingsPanel } from './SettingsPanel.tsx';

function Sample({ theme }: { theme: Theme }): JSX.Element {
  return (
    <svg viewBox="0 0 72 44" aria-hidden="true" data-theme={theme} class="theme-sample">
      <rect x="5" y="5" width="62" height="18" rx="5" />
      <path d="M12 14h26" />
      <text x="46" y="18.5">
        41
      </text>
      {[12, 28, 44, 60].map((x) => (
        <circle key={x} cx={x} cy="33" r="6.5" />
      ))}
    </svg>
  );
}

export function ThemePanel(): JSX.Element {
  const current = useStore(themeStore, ({ theme }) => theme);
  return (
    <SettingsPanel icon="eye" title={t.theme}>
      <div role="radiogroup" aria-label={t.theme} class="grid gap-1">
        {THEMES.map((theme) => (
          <label
            key={theme}
            class="relative flex min-h-11 items-center gap-3 rounded-xl p-1.5 outline-ink ring-accent has-checked:bg-raised has-focus-visible:outline-3 has-checked:ring-2"
          >
            <input
              type="radio"
              name="theme"
              checked={theme === current}
              onChange={() => chooseTheme(theme)}
              class="absolute inset-0 size-full cursor-pointer opacity-0"
            />
            <Sample theme={theme} />
            <span class="min-w-0 leading-tight">
              <b class="block">{shellText.themes[theme]}</b>{' '}
              <span class="text-muted text-sm">{t.themeNotes[theme]}</span>
            </span>
          </label>
        ))}
      </div>
    </SettingsPanel>
  );
}
