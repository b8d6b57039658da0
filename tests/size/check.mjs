// Fails when the built app is over its first-load budget. Sizes are gzip, and a kB is 1,000 bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const FIRST_LOAD_KB = 50;

const read = (file) => readFileSync(`dist/${file}`, 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const sizeOf = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
const kilobytes = (files) => files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000;

const english = ['index.html', ...captures(read('index.html'), /(assets\/[^"]+\.(?:js|css))"/g)];
// Each is the chunk of an `i18n/LANGUAGE/shell.ts`.
const [longestLobbyText] = readdirSync('dist/assets')
  .filter((file) => file.startsWith('shell-'))
  .map((file) => `assets/${file}`)
  .sort((a, b) => sizeOf(b) - sizeOf(a));

const measures = [
  { name: 'First load, English', limit: FIRST_LOAD_KB, files: english },
  {
    name: 'First load, largest translation',
    limit: FIRST_LOAD_KB,
    files: [...english, longestLobbyText],
  },
  { name: 'Precache', files: ['sw.js', ...new Set(captures(read('sw.js'), /\{url:"([^"]+)"/g))] },
];

for (const { name, limit, files } of measures) {
  if (files.length < 2) throw new Error(`${name}: the files could not be found in the build`);
  const size = kilobytes(files);
  const over = limit !== undefined && size > limit;
  const budget = limit === undefined ? '' : ` of ${limit} kB`;
  console.log(`${name}: ${size.toFixed(1)} kB${budget}${over ? ', OVER BUDGET' : ''}`);
  if (over) process.exitCode = 1;
}
