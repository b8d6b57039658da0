import { existsSync, renameSync, rmSync } from 'node:fs';
import Sqlite from 'libsql';
import { createPrivateFile, sqliteFile } from './open.ts';

/** A consistent copy, also while the server writes. A failed one leaves no file behind. */
export function backUp(folder: string, target: string): void {
  if (!existsSync(sqliteFile(folder))) {
    throw new Error(`There is no database in "${folder}". Give its folder with --data.`);
  }
  if (existsSync(target)) throw new Error(`"${target}" exists already. Choose another name.`);
  const unfinished = `${target}.${process.pid}.part`;
  createPrivateFile(unfinished, 'wx');
  const sqlite = new Sqlite(sqliteFile(folder));
  try {
    sqlite.exec('PRAGMA busy_timeout = 5000');
    sqlite.prepare('VACUUM INTO ?').run([unfinished]);
    renameSync(unfinished, target);
  } finally {
    sqlite.close();
    rmSync(unfinished, { force: true });
  }
}
