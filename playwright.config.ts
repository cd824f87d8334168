import { defineConfig } from '@playwright/test';

export default defineConfig({
  projects: [
    { name: 'e2e', testDir: 'test/e2e' },
    // These install and package the project, which takes minutes.
    { name: 'install', testDir: 'test/install', timeout: 900_000 },
    { name: 'screenshot', testDir: 'test/screenshot' },
  ],
  globalSetup: './test/e2e/support/display.ts',
  // Windows on one display would take the focus and the clipboard from each other.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
});
