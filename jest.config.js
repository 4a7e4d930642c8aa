import { availableParallelism } from 'node:os';

const project = (displayName, testMatch) => ({
  displayName,
  testMatch,
  // Suites share their worker's modules, so the server is loaded and warmed once, not once a suite.
  runner: 'jest-light-runner',
  setupFiles: ['<rootDir>/test/support/runner/register.js'],
  setupFilesAfterEnv: ['<rootDir>/test/support/runner/time-limit.js'],
  modulePathIgnorePatterns: ['<rootDir>/dist'],
});

export default {
  // The default leaves a core idle, which is half of a two-core machine.
  maxWorkers: Math.min(availableParallelism(), 4),
  projects: [
    project('unit', ['<rootDir>/{apps,libs}/**/*.spec.ts']),
    project('integration', ['<rootDir>/test/integration/**/*.spec.ts']),
    project('workflows', ['<rootDir>/test/workflows/**/*.spec.ts']),
    project('browser', ['<rootDir>/test/browser/**/*.spec.ts']),
  ],
};
