// Fails when the built app is over its download budgets. Sizes are gzip, and a kB is 1,000 bytes.
import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const read = (file) => readFileSync(`dist/${file}`, 'utf8');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const budgets = [
  {
    name: 'First load',
    limit: 35,
    files: ['index.html', ...captures(read('index.html'), /(assets\/[^"]+\.(?:js|css))"/g)],
  },
  {
    name: 'Precache',
    limit: 300,
    files: ['sw.js', ...new Set(captures(read('sw.js'), /\{url:"([^"]+)"/g))],
  },
];

for (const { name, limit, files } of budgets) {
  if (files.length < 3) throw new Error(`${name}: the files could not be found in the build`);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
  const over = bytes > limit * 1000;
  console.log(
    `${name}: ${(bytes / 1000).toFixed(1)} kB of ${limit} kB${over ? ', OVER BUDGET' : ''}`,
  );
  if (over) process.exitCode = 1;
}
