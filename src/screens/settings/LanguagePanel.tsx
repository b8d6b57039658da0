import type { JSX } from 'preact';
import { FIELD } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { LANGUAGES, type Language, language } from '../../i18n/language.ts';
import { settingsText as t } from '../../i18n/results.ts';
import { writePreference } from '../../platform/preferences.ts';
import '../../components/select.css';

/** Each in itself, so that it can be found from any other. */
const NAMES: Record<Language, string> = {
  en: 'English',
  de: 'Deutsch',
  fi: 'Suomi',
  fr: 'Français',
  ja: '日本語',
};

function choose(wanted: string): void {
  writePreference('language', wanted);
  location.reload();
}

export function LanguagePanel(): JSX.Element {
  return (
    <Panel title={t.language}>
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
    </Panel>
  );
}
