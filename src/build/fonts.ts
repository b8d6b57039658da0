import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import subsetFont from 'subset-font';
import type { Plugin } from 'vite';

const FOLDER = resolve('node_modules/.cache/fifty-fonts');
const LICENCE_NAME_IDS = [13, 14];

function between(first: number, last: number): string {
  return String.fromCodePoint(
    ...Array.from({ length: last - first + 1 }, (_, step) => first + step),
  );
}

const LETTERS = `${between(0x41, 0x5a)}${between(0x61, 0x7a)}${between(0xc0, 0xff)}ıŒœ`;
const FIGURES = `${between(0x21, 0x40)}${between(0x5b, 0x60)}${between(0x7b, 0x7e)}«±·»–—‘’“”„…−`;

/**
 * Europe's Latin alphabets; anything else comes from the system's font. Kerning is half of the
 * typeface's size, so figures and punctuation have a file of their own without it.
 */
const FILES = [
  { name: 'bricolage-letters', from: 'latin', text: ` \u00a0${LETTERS}`, features: ['kern'] },
  { name: 'bricolage-figures', from: 'latin', text: FIGURES, features: ['tnum'] },
  // Few names need these, so they are an extra: kept from their first use, and not precached.
  {
    name: 'extra-letters-bricolage',
    from: 'latin-ext',
    text: `${between(0x100, 0x17f)}${between(0x218, 0x21b)}`,
    features: ['kern'],
  },
];

/** Cuts the typeface down to the weights and characters in use, which halves it. */
export function trimmedFonts(): Plugin {
  return {
    name: 'trimmed-fonts',
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      for (const { name, from, text, features } of FILES) {
        const source = createRequire(import.meta.url).resolve(
          `@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-${from}-wght-normal.woff2`,
        );
        const font = await subsetFont(readFileSync(source), text, {
          targetFormat: 'woff2',
          noHinting: true,
          keepFeatures: features,
          preserveNameIds: LICENCE_NAME_IDS,
          variationAxes: { wght: { min: 400, max: 800 } },
        });
        writeFileSync(join(FOLDER, `${name}.woff2`), font);
      }
    },
  };
}
