import { defineConfig } from 'vitest/config';

/** These keep state in modules or need a browser's globals, so each file gets a fresh process. */
const STATEFUL = 'tests/unit/{app,i18n,platform,screens,store}/**/*.test.ts';

/** The longest test. The first project starts first, so it does not run on alone at the end. */
const SIMULATION = 'tests/unit/**/simulation.test.ts';

export default defineConfig({
  test: {
    setupFiles: ['tests/support/seed.ts'],
    // Vitest would leave one core idle, which is half of a small machine.
    maxWorkers: '100%',
    testTimeout: 60_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: [SIMULATION, STATEFUL] } },
      {
        extends: true,
        test: {
          name: 'shared',
          include: ['tests/unit/**/*.test.ts'],
          exclude: [SIMULATION, STATEFUL],
          isolate: false,
        },
      },
    ],
  },
});
