import { type Language, setLanguage } from './language.ts';
import { setTranslation } from './translations.ts';

/** The lobby's text, which is all that the first screen waits for. */
const FIRST = import.meta.glob<object>(['./*/shell.ts', '!./en/*']);

let restLoaded: Promise<unknown> | undefined;

/** Call it before the first render. Text that cannot be loaded stays in English. */
export async function startLanguage(wanted: Language): Promise<void> {
  const text = await FIRST[`./${wanted}/shell.ts`]?.().catch(() => undefined);
  if (!text) return;
  setTranslation('shell', text);
  setLanguage(wanted);
  document.documentElement.lang = wanted;
  restLoaded = import('./load-rest.ts')
    .then(({ loadRest }) => loadRest(wanted))
    .catch(() => undefined);
}

/** Loads code from beyond the first screen only once its text is there for it to read. */
export function onceTranslated<Module>(load: () => Promise<Module>): Promise<Module> {
  return restLoaded ? restLoaded.then(load) : load();
}
