import { spawn } from 'node:child_process';
import { expect } from '@playwright/test';
import { freePort } from '../support/free-port.mjs';

/** Starts an engine's driver and a browser. `send` makes one WebDriver request of that browser. */
export async function startDriver(engine) {
  const port = await freePort();
  const { command, capabilities } = engine(port);
  // A process group of its own, so that the display and the browser end with the driver.
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: 'pipe' });
  const kill = () => driver.exitCode === null && process.kill(-driver.pid);
  let log = '';
  for (const stream of [driver.stdout, driver.stderr]) {
    stream.on('data', (text) => {
      log += text;
    });
  }

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(60_000),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    await expect(() => request('GET', '/status')).toPass({ timeout: 30_000 });
    const { sessionId } = await request('POST', '/session', {
      capabilities: { alwaysMatch: { ...capabilities, timeouts: { implicit: 30_000 } } },
    });
    const send = (method, path, body) => request(method, `/session/${sessionId}${path}`, body);
    return { send, stop: () => send('DELETE', '').finally(kill) };
  } catch (cause) {
    kill();
    throw new Error(`${command.join(' ')} did not start a browser.\n${log}`, { cause });
  }
}
