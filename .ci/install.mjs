// Installs the packages unless they already match the lock file.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled([path, { version, optional }]) {
  if (path === '' || optional) return true;
  return existsSync(`${path}/package.json`) && read(`${path}/package.json`).version === version;
}

if (!Object.entries(read('package-lock.json').packages).every(isInstalled)) {
  // No package here needs its install script, and the caller builds the app itself.
  execSync('npm ci --include=dev --ignore-scripts --no-audit --no-fund', { stdio: 'inherit' });
}
