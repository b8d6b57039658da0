import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { expect, test } from 'vitest';
import { outcomes, TestClub } from './support/sheets.ts';

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file.replaceAll('\\', '/')}`);
const read = (file) => readFileSync(file, 'utf8');
const withoutCode = (text) => text.replace(/^```.*?^```/gms, '');
const captures = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

const pages = [...readdirSync('.'), ...filesIn('docs')].filter((file) => file.endsWith('.md'));

/** As GitHub makes them from the headings. */
function anchorsOf(text) {
  return captures(withoutCode(text), /^#+ (.*)/gm).map((title) =>
    title
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );
}

/** The relative links and pictures of a page. */
function linksOf(page) {
  return captures(withoutCode(read(page)), /\]\((?!https?:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, file: path ? posix.join(posix.dirname(page), path) : page };
  });
}

/** What `faultsOf` finds on any page, with the page's name. */
const faults = (faultsOf, among = pages) =>
  among.flatMap((page) => faultsOf(page).map((fault) => `${page}: ${fault}`));

test('an anchor keeps the letters of its heading, and a comment in code makes none', () => {
  expect(anchorsOf('## S3: Mölkky’s `id`\n```sh\n# a comment\n```')).toEqual(['s3-mölkkys-id']);
});

test('every link, anchor and picture leads somewhere', () => {
  const isBroken = ({ file, anchor }) =>
    !existsSync(file) || (anchor && !anchorsOf(read(file)).includes(anchor));
  const broken = (page) => linksOf(page).flatMap((one) => (isBroken(one) ? one.link : []));
  expect(faults(broken)).toEqual([]);
});

test('the README lists every page, and every picture is shown', () => {
  const linked = (from) => from.flatMap(linksOf).map(({ file }) => file);
  expect(linked(['README.md'])).toEqual(
    expect.arrayContaining(pages.filter((page) => page !== 'README.md')),
  );
  expect(linked(pages)).toEqual(expect.arrayContaining(filesIn('docs/guide/pictures')));
});

test('every quoted source path exists', () => {
  // A part in capitals, as in `src/games/NAME/`, stands for any name.
  const pathsOf = (page) =>
    captures(read(page), /`((?:src|tests|docs|public|\.ci|\.github)\/[^` ]*|[\w./-]+\.tsx?)`/g).map(
      (path) => path.replace(/[^/]*(\*|\b[A-Z]+\b).*/, ''),
    );
  expect(pathsOf('CONTRIBUTING.md')).toContain('src/games/registry.ts');
  expect(faults((page) => pathsOf(page).filter((path) => !existsSync(path)))).toEqual([]);
});

test('every quoted npm script exists', () => {
  const { scripts } = JSON.parse(read('package.json'));
  const quoted = (page) => captures(read(page), /npm run ([\w:-]+)/g);
  expect(quoted('CONTRIBUTING.md')).toContain('build');
  expect(faults((page) => quoted(page).filter((name) => !scripts[name]))).toEqual([]);
});

test('what the guide sets in bold is a label of the app', () => {
  const english = filesIn('src/i18n/en').map(read).join('\n');
  const labelsOf = (page) => captures(read(page).replace(/\s+/g, ' '), /\*\*(.+?)\*\*/g);
  const unknown = (page) => labelsOf(page).filter((label) => !english.includes(`'${label}'`));
  const guide = pages.filter((page) => page.startsWith('docs/guide/'));
  expect(guide.flatMap(labelsOf)).toContain('Start game');
  expect(faults(unknown, guide)).toEqual([]);
});

test('the example of a file of matches imports whole', () => {
  const [file] = captures(read('docs/reference/spreadsheets.md'), /^```csv\n(.*?)^```/gms);
  expect(outcomes(new TestClub().plan(file))).toEqual(['add', 'add']);
});
