import { defineConfig } from "@playwright/test";
import { requireChromium } from "./scripts/programs.js";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "*.spec.ts",
  globalSetup: "./test/browser/serve.ts",
  // The page under test uses every core itself.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  forbidOnly: true,
  reporter: "list",
  // A service worker would answer the requests that tests want to spoil.
  use: {
    serviceWorkers: "block",
    baseURL: process.env.QUEENS_SITE,
    launchOptions: { executablePath: requireChromium() },
  },
});
