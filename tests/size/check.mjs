// Fails when the built app is over its first-load budget. Sizes are gzip, and a kB is 1,000 bytes.
import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file) => readFileSync(`dist/${file}`, 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const sizeOf = (file) => gzipSync(readFileSync(`dist/${file}`)).length;
const kilobytes = (files) => files.reduce((sum, file) => sum + sizeOf(file), 0) / 1000;

const extras = readdirSync('dist/assets')
  .filter((file) => file.startsWith('extra-'))
  .map((file) => `assets/${file}`);
const english = ['index.html', ...captures(read('index.html'), /(assets\/[^"]+\.(?:js|css))"/g)];
const [longestLobbyText] = extras
  .filter((file) => file.includes('-shell-'))
  .sort((a, b) => sizeOf(b) - sizeOf(a));

const measures = [
  { name: 'First load, English', limit: 40, files: english },
  { name: 'First load, largest translation', limit: 40, files: [...english, longestLobbyText] },
  {
    name: 'Precache',
    files: ['sw.js', 'extras-worker.js', ...new Set(captures(read('sw.js'), /\{url:"([^"]+)"/g))],
  },
];

for (const { name, limit, files } of measures) {
  if (files.length < 2) throw new Error(`${name}: the files could not be found in the build`);
  const size = kilobytes(files);
  const over = limit !== undefined && size > limit;
  const budget = limit === undefined ? '' : ` of ${limit} kB`;
  console.log(`${name}: ${size.toFixed(1)} kB${budget}${over ? ', OVER BUDGET' : ''}`);
  if (over) process.exitCode = 1;
}

const extraOf = (file) => /extra-([a-z]+)-/.exec(file)[1];
const kept = [...new Set(extras.map(extraOf))].map(
  (extra) =>
    `${extra} ${kilobytes(extras.filter((file) => extraOf(file) === extra)).toFixed(1)} kB`,
);
console.log(`Kept from first use: ${kept.join(', ')}`);
