import type { JSX } from 'preact';
import { FIELD } from '../../components/Page.tsx';
import { LANGUAGES, type Language, language } from '../../i18n/language.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { writePreference } from '../../platform/preferences.ts';
import { SettingsPanel } from './SettingsPanel.tsx';
import '../../components/select.css';

/** Each in itself, so that it can be found from any other. */
const NAMES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  fi: 'Suomi',
  fr: 'Français',
  ja: '日本語',
};

/** Not one of `Icon`'s, which are all in the first load. */
const GLOBE = (
  <svg viewBox="0 0 24 24" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2">
    <circle cx="12" cy="12" r="9" />
    <ellipse cx="12" cy="12" rx="4" ry="9" />
    <path d="M3 12h18" />
  </svg>
);

function choose(wanted: string): void {
  writePreference('language', wanted);
  location.reload();
}

export function LanguagePanel(): JSX.Element {
  return (
    <SettingsPanel icon={GLOBE} title={t.language}>
      <select
        aria-label={t.language}
        value={language()}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
        class={FIELD}
      >
        {LANGUAGES.map((known) => (
          <option key={known} value={known} lang={known}>
            {NAMES[known]}
          </option>
        ))}
      </select>
    </SettingsPanel>
  );
}
