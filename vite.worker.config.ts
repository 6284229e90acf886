import { defineConfig } from "vite";

// A worker as one file, in place of tsc's: loading dozens of modules would delay every command, and a user's
// bundler would have to know of shaders. The mode is the platform.
export default defineConfig(({ mode }) => ({
  publicDir: false,
  ssr: { noExternal: true, target: mode === "node" ? "node" : "webworker" },
  build: {
    ssr: `src/worker/${mode}/worker.ts`,
    outDir: `dist/worker/${mode}`,
    emptyOutDir: false,
    target: "es2023",
    // With its arrays in `var`s, arrays-ts takes half as long again, and WASM would look better than it is.
    rolldownOptions: { output: { topLevelVar: false, codeSplitting: mode === "node" } },
  },
}));
