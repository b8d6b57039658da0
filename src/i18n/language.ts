export const LANGUAGES = ['en', 'de', 'fi', 'fr', 'ja'] as const;

export type Language = (typeof LANGUAGES)[number];

/** The first of some language tags, such as "fr-CA", that Fifty speaks. */
export function firstKnown(tags: readonly (string | null)[]): Language {
  const known = tags.map((tag) => LANGUAGES.find((language) => language === tag?.split('-')[0]));
  return known.find(Boolean) ?? 'en';
}

let shown: Language = 'en';

/** It stays the same for as long as the page is open. */
export function language(): Language {
  return shown;
}

export function setLanguage(wanted: Language): void {
  shown = wanted;
}
