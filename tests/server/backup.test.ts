import { copyFileSync, mkdirSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fifty } from './support/command.ts';
import { onPostgres } from './support/database.ts';
import { sharedSite } from './support/site.ts';
import { confirmed, expectOutcome, loggedIn } from './support/visitor.ts';

describe.skipIf(onPostgres)('fifty backup', () => {
  const site = sharedSite();
  const backUp = (file, data = site.data) =>
    fifty(['backup', file, '--data', data], { cwd: site.folder });

  test('copies the database while it is written to, and the copy restores', async () => {
    const aino = await loggedIn(site);
    let isCopying = true;
    const copy = backUp('copy.db').finally(() => {
      isCopying = false;
    });
    for (let n = 0; isCopying && n < 500; n++) {
      await expectOutcome(aino.post('update-user', { name: `Aino ${n}` }), '200');
    }
    expect(await copy).toMatchObject({ exitCode: 0, out: 'Saved copy.db\n' });
    expect(statSync(join(site.folder, 'copy.db')).mode & 0o777).toBe(0o600);
    const later = await confirmed(site);

    // The steps of docs/reference/server.md.
    await site.stop('SIGKILL');
    renameSync(site.data, `${site.data}.old`);
    mkdirSync(site.data);
    copyFileSync(join(site.folder, 'copy.db'), join(site.data, 'fifty.db'));
    await site.start();
    expect((await aino.user()).email).toBe(aino.email);
    await expectOutcome(aino.logIn(), '200');
    await expectOutcome(later.logIn(), '401 INVALID_EMAIL_OR_PASSWORD');
    expect(await site.sql('select * from pragma_integrity_check')).toEqual([
      { integrity_check: 'ok' },
    ]);
  });

  test('says why it fails, overwrites nothing and leaves nothing behind', async () => {
    writeFileSync(join(site.folder, 'fifty.db'), 'Not a database. '.repeat(100));
    const before = readdirSync(site.folder);
    for (const [file, data, reason] of [
      ['fifty.db', site.data, 'exists already'],
      ['new.db', 'elsewhere', 'no database in "elsewhere"'],
      ['new.db', '.', 'not a database'],
      ['missing/new.db', site.data, 'ENOENT'],
    ]) {
      const log = expect.stringContaining(reason);
      expect(await backUp(file, data)).toMatchObject({ exitCode: 1, log });
    }
    expect(readdirSync(site.folder)).toEqual(before);
  });
});
