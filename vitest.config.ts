import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/unit/**/*.test.ts'],
    setupFiles: ['tests/support/seed.ts'],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
  },
});
