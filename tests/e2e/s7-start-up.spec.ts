import { FORMAT_VERSION } from '../../src/domain/records/version.ts';
import { fixtureText, openSaved, SAVED } from './support/fixtures.ts';
import { expectScores, link } from './support/play.ts';
import { whenOfflineReady } from './support/releases.ts';
import { expect, test } from './support/test.ts';

test.use({ serviceWorkers: 'allow' });

// In today's format, since a migration does read everything.
const saved = JSON.parse(fixtureText(`format-${FORMAT_VERSION}/database.json`));

/** Runs in the page: notes the key of every read, or the method of one that takes a range. */
function noteReads() {
  window.reads = [];
  for (const method of ['get', 'getAll', 'getAllKeys', 'openCursor', 'openKeyCursor']) {
    const read = IDBObjectStore.prototype[method];
    IDBObjectStore.prototype[method] = function (query, ...rest) {
      window.reads.push(typeof query === 'string' ? query : method);
      return read.call(this, query, ...rest);
    };
  }
}

function longHistory(count) {
  const model = saved[`match:${SAVED.corrected}`];
  const ids = Array.from({ length: count }, (_, number) => `old${number}`);
  return Object.fromEntries(ids.map((id) => [`match:${id}`, { ...model, id }]));
}

test('S7 start-up reads the index and the games it lists, never the history', async ({ page }) => {
  // With no recent results and no session to show, the unfinished game is all that the lobby needs.
  const index = { ...saved.index, recent: [], session: null };
  await page.addInitScript(noteReads);
  await openSaved(page, './', { ...saved, ...longHistory(200), index });
  await link(page, 'Continue').click();
  await expectScores(page, [11, 0, 11]);
  // The worker is registered last of all, so start-up is over by now.
  await whenOfflineReady(page);

  const game = `match:${SAVED.unfinished}`;
  const players = saved[game].events[0].setup.sides.map(([id]) => `player:${id}`);
  const reads = await page.evaluate(() => window.reads);
  expect(new Set(reads)).toEqual(new Set(['index', game, ...players]));
});
