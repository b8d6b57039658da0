import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';

const COMMAND = resolve('dist-cli/main.js');

/** Runs the built `fifty`. Resolves once it is serving or has ended; `out` and `log` go on growing. */
export function fifty(args, { cwd = tmpdir(), env = {} } = {}) {
  // Nothing is inherited, so that nobody's own FIFTY_DATABASE is ever used.
  const child = spawn(process.execPath, [COMMAND, ...args], { cwd, env });
  const ended = once(child, 'close').then(([code, signal]) => code ?? signal);
  const run = {
    child,
    ended,
    out: '',
    log: '',
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return ended;
    },
  };
  child.stderr.setEncoding('utf8').on('data', (text) => {
    run.log += text;
  });
  return new Promise((done) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      run.out += text;
      if (!run.out.includes('Ctrl+C')) return;
      run.url = run.out.match(/^Fifty is at (\S+)/)[1];
      run.origin = run.out.match(/It listens on (\S+)\./)?.[1] ?? new URL(run.url).origin;
      done(run);
    });
    ended.then((exitCode) => done(Object.assign(run, { exitCode })));
  });
}
