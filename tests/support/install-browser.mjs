import { spawnSync } from 'node:child_process';
import { findChromium, findHeadlessShell, findOnPath } from './chromium.mjs';

const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

const aptInstall = (name) =>
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq ${name}`);

if (process.getuid?.() === 0 && findOnPath(['apt-get'])) {
  if (!findChromium()) aptInstall('chromium');
  if (!findHeadlessShell()) aptInstall('chromium-headless-shell');
}
if (!findChromium()) run('npx playwright install chromium --no-shell');
if (!findChromium()) {
  console.error(`The tests need Chromium, and it could not be installed. Do one of these:
  sudo apt-get install chromium
  npx playwright install --with-deps chromium
  export CHROMIUM_PATH=/path/to/chrome`);
  process.exit(1);
}
