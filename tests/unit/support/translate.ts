import { readdirSync } from 'node:fs';
import { setTranslation } from '../../../src/i18n/translations.ts';

export const areasOf = (language) =>
  readdirSync(`src/i18n/${language}`).map((file) => file.replace('.ts', ''));

export const textIn = (language, area) => import(`../../../src/i18n/${language}/${area}.ts`);

export async function translate(language) {
  for (const area of areasOf(language)) setTranslation(area, await textIn(language, area));
}
