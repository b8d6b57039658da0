import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { FIELD } from '../../components/Page.tsx';
import { Panel } from '../../components/Panel.tsx';
import { firstKnown, LANGUAGES, type Language, language } from '../../i18n/language.ts';
import { fetchLanguage } from '../../i18n/load.ts';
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

export function LanguagePanel(): JSX.Element {
  const [picked, setPicked] = useState(language());
  const [failed, setFailed] = useState(false);
  const choose = async (wanted: Language): Promise<void> => {
    setPicked(wanted);
    try {
      await fetchLanguage(wanted);
      writePreference('language', wanted);
      location.reload();
    } catch {
      setPicked(language());
      setFailed(true);
    }
  };
  return (
    <Panel title={t.language}>
      <select
        aria-label={t.language}
        value={picked}
        onChange={({ currentTarget }) => choose(firstKnown([currentTarget.value]))}
        class={FIELD}
      >
        {LANGUAGES.map((known) => (
          <option key={known} value={known} lang={known}>
            {NAMES[known]}
          </option>
        ))}
      </select>
      {isSecureContext && <p class="text-muted text-sm">{t.languageHelp}</p>}
      {failed && (
        <p role="alert" class="font-semibold text-danger text-sm">
          {t.languageUnavailable}
        </p>
      )}
    </Panel>
  );
}
