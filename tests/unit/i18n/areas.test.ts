import { expect, test, vi } from 'vitest';
import { LANGUAGES } from '../../../src/i18n/language.ts';
import { areasOf, textIn, translate } from '../support/translate.ts';

vi.hoisted(() => vi.stubGlobal('navigator', { languages: [] }));

async function dictionariesOf(language) {
  const namesIn = async (area) => [area, Object.keys(await textIn(language, area)).sort()];
  return Object.fromEntries(await Promise.all(areasOf(language).map(namesIn)));
}

// The compiler checks what is in a dictionary, but not that it is there.
test.each(LANGUAGES.slice(1))('%s has every dictionary that English has', async (language) => {
  expect(await dictionariesOf(language)).toEqual(await dictionariesOf('en'));
});

test('a translation takes the place of the English text, and leaves that as it was', async () => {
  const results = await import('../../../src/i18n/results.ts');
  const english = results.settingsText;
  await translate('de');
  expect([english.title, results.settingsText.title]).toEqual(['Settings', 'Optionen']);
});
