import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../support/free-port.mjs';
import { findPostgres } from '../../support/postgres.mjs';

/** PostgreSQL refuses to run as root. */
function owner() {
  if (process.getuid?.() !== 0) return {};
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return { uid: id('-u'), gid: id('-g') };
}

/** A throw-away PostgreSQL on loopback. */
export async function startCluster() {
  const folder = mkdtempSync(join(tmpdir(), 'fifty-postgres-'));
  const options = { ...owner(), cwd: folder, env: { ...process.env, LC_ALL: 'C' } };
  if (options.uid) chownSync(folder, options.uid, options.gid);
  const program = (name) => join(findPostgres(), name);
  const init = ['-D', folder, '-U', 'fifty', '-A', 'trust', '-E', 'UTF8', '--no-sync'];
  execFileSync(program('initdb'), init, options);
  const port = await freePort();
  const settings = ['listen_addresses=127.0.0.1', 'unix_socket_directories=', 'fsync=off'];
  const args = ['-D', folder, '-p', `${port}`, ...settings.flatMap((one) => ['-c', one])];
  let child = null;
  let ended = null;

  const cluster = {
    url: `postgres://fifty@127.0.0.1:${port}`,
    start() {
      child = spawn(program('postgres'), args, options);
      ended = once(child, 'exit');
      let printed = '';
      return new Promise((resolve, reject) => {
        child.stderr.on('data', (text) => {
          printed += text;
          if (printed.includes('ready to accept connections')) resolve();
        });
        ended.then(() => reject(new Error(printed)));
      });
    },
    /** Cuts off whoever is connected. */
    async stop() {
      child.kill('SIGINT');
      await ended;
    },
    async remove() {
      await cluster.stop();
      rmSync(folder, { recursive: true });
    },
  };
  await cluster.start();
  return cluster;
}
