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

/** The letters of Europe's Latin alphabets. Anything else comes from the system's font. */
const CHARACTERS = {
  latin: `${between(0x20, 0x7e)}${between(0xbf, 0xff)}\u00a0«·»ıŒœ–—‘’“”„…−`,
  'latin-ext': `${between(0x100, 0x17f)}${between(0x218, 0x21b)}`,
};

/** Few names need the second, so it is an extra: kept from its first use, and not precached. */
const FILES = { latin: 'bricolage-latin.woff2', 'latin-ext': 'extra-letters-bricolage.woff2' };

/** Cuts the typeface down to the weights and characters in use, which saves a third of it. */
export function trimmedFonts(): Plugin {
  return {
    name: 'trimmed-fonts',
    async buildStart() {
      mkdirSync(FOLDER, { recursive: true });
      for (const [subset, characters] of Object.entries(CHARACTERS)) {
        const source = createRequire(import.meta.url).resolve(
          `@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-${subset}-wght-normal.woff2`,
        );
        const font = await subsetFont(readFileSync(source), characters, {
          targetFormat: 'woff2',
          noHinting: true,
          keepFeatures: ['kern', 'tnum'],
          preserveNameIds: LICENCE_NAME_IDS,
          variationAxes: { wght: { min: 400, max: 800 } },
        });
        writeFileSync(join(FOLDER, FILES[subset as keyof typeof CHARACTERS]), font);
      }
    },
  };
}
