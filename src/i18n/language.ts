import { translate } from './dictionary.ts';
import type * as Front from './front.ts';
import type * as Rest from './rest.ts';

interface Translation {
  /** The lobby's text, which is all that the first screen waits for. */
  front(): Promise<typeof Front>;
  rest(): Promise<typeof Rest>;
}

const TRANSLATIONS = {
  de: { front: () => import('./de/front.ts'), rest: () => import('./de/rest.ts') },
  fi: { front: () => import('./fi/front.ts'), rest: () => import('./fi/rest.ts') },
  fr: { front: () => import('./fr/front.ts'), rest: () => import('./fr/rest.ts') },
  ja: { front: () => import('./ja/front.ts'), rest: () => import('./ja/rest.ts') },
} satisfies Record<string, Translation>;

export type Language = 'en' | keyof typeof TRANSLATIONS;

export const LANGUAGES = ['en', ...Object.keys(TRANSLATIONS)] as Language[];

/** The first of some language tags, such as "fr-CA", that Fifty speaks. */
export function firstKnown(tags: readonly (string | null)[]): Language {
  const known = tags.map((tag) => LANGUAGES.find((language) => language === tag?.split('-')[0]));
  return known.find(Boolean) ?? 'en';
}

let shown: Language = 'en';
let restLoaded: Promise<unknown> | undefined;

/** It stays the same for as long as the page is open. */
export function language(): Language {
  return shown;
}

/** Rejects if the text cannot be had, as on its first use with no signal. */
export async function fetchLanguage(wanted: Language): Promise<void> {
  if (wanted !== 'en')
    await Promise.all([TRANSLATIONS[wanted].front(), TRANSLATIONS[wanted].rest()]);
}

/** Call it before the first render. Text that cannot be loaded stays in English. */
export async function startLanguage(wanted: Language): Promise<void> {
  if (wanted === 'en') return;
  const { front, rest } = TRANSLATIONS[wanted];
  const text = await front().catch(() => null);
  if (!text) return;
  translate(text);
  shown = wanted;
  document.documentElement.lang = wanted;
  restLoaded = rest().then(translate, () => undefined);
}

/** Loads code from beyond the first screen only once its text is there for it to read. */
export function onceTranslated<Module>(load: () => Promise<Module>): Promise<Module> {
  return restLoaded ? restLoaded.then(load) : load();
}
