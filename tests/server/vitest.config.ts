import { defineConfig } from 'vitest/config';

// These tests run the built command. `--mode postgres` runs them on PostgreSQL and two processes.
export default defineConfig(({ mode }) => ({
  test: {
    include: ['tests/server/*.test.ts'],
    globalSetup: mode === 'postgres' ? ['tests/server/support/with-postgres.ts'] : [],
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
}));
