import { spawnSync } from 'node:child_process';
import { findPostgres } from './postgres.mjs';

if (!findPostgres() && process.getuid?.() === 0) {
  spawnSync(
    'apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql',
    { shell: true, stdio: 'inherit' },
  );
}
if (!findPostgres()) {
  console.error(`These tests need PostgreSQL, and it could not be installed. Do one of these:
  sudo apt-get install postgresql
  put the folder that holds initdb and postgres on your PATH`);
  process.exit(1);
}
