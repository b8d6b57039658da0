import { type Language, setLanguage } from './language.ts';
import { setTranslation } from './translations.ts';

const FILES = import.meta.glob<object>(['./*/*.ts', '!./en/*', '!./*/mail.ts']);

/** The lobby's text, which is all that the first screen waits for. */
const FIRST_AREA = 'shell';

let restLoaded: Promise<unknown> | undefined;

function areasOf(language: Language): string[] {
  const folder = `./${language}/`;
  return Object.keys(FILES).flatMap((file) =>
    file.startsWith(folder) ? file.slice(folder.length, -'.ts'.length) : [],
  );
}

async function loadArea(language: Language, area: string): Promise<void> {
  const text = await FILES[`./${language}/${area}.ts`]?.();
  if (text) setTranslation(area, text);
}

/** Call it before the first render. Text that cannot be loaded stays in English. */
export async function startLanguage(wanted: Language): Promise<void> {
  if (wanted === 'en') return;
  try {
    await loadArea(wanted, FIRST_AREA);
  } catch {
    return;
  }
  setLanguage(wanted);
  document.documentElement.lang = wanted;
  const rest = areasOf(wanted).filter((area) => area !== FIRST_AREA);
  restLoaded = Promise.allSettled(rest.map((area) => loadArea(wanted, area)));
}

/** Loads code from beyond the first screen only once its text is there for it to read. */
export function onceTranslated<Module>(load: () => Promise<Module>): Promise<Module> {
  return restLoaded ? restLoaded.then(load) : load();
}
