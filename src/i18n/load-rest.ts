// Apart from load.ts, so that the first load does not list every file of every language.
import type { Language } from './language.ts';
import { setTranslation } from './translations.ts';

const FILES = import.meta.glob<object>([
  './*/*.ts',
  '!./en/*',
  '!./*/mail.ts',
  '!./*/preview.ts',
  '!./*/shell.ts',
]);

/** Every area but the lobby's. One that cannot be loaded stays in English. */
export function loadRest(language: Language): Promise<unknown> {
  const folder = `./${language}/`;
  const own = Object.entries(FILES).filter(([file]) => file.startsWith(folder));
  return Promise.allSettled(
    own.map(async ([file, load]) =>
      setTranslation(file.slice(folder.length, -'.ts'.length), await load()),
    ),
  );
}
