import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/programs.ts"],
    setupFiles: ["test/support/seed.ts"],
    testTimeout: 60_000,
    // Workers start from the built files, which must load as they do for users.
    server: { deps: { external: [/\/dist\//] } },
  },
});
