import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site run under any sub-path.
  base: "./",
  worker: { format: "es" },
  build: { outDir: "dist/site", assetsInlineLimit: 0 },
  preview: { host: "127.0.0.1" },
});
