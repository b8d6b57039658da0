// Makes `npm install --global <git URL>` work. To build a git package, npm runs `npm install` in a
// temporary clone, and that inherits --global. So it installs no build tools, and it replaces the
// package's global folder with a link to the clone, which is about to be deleted. The folder's
// dependencies go with it, which is why package.json bundles them.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { env } = process;
const isGlobal = env.npm_config_global === 'true' || env.npm_config_location === 'global';
const isTemporaryClone = Boolean(env._PACOTE_NO_PREPARE_);

if (isGlobal && isTemporaryClone) {
  const lib = process.platform === 'win32' ? '' : 'lib';
  const folder = join(env.npm_config_global_prefix, lib, 'node_modules', env.npm_package_name);
  if (existsSync(folder) && realpathSync(folder) === realpathSync('.')) {
    unlinkSync(folder);
    mkdirSync(folder);
  }
  env.npm_config_global = 'false';
  env.npm_config_location = 'project';
  await import('./install.mjs');
}
