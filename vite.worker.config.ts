import { defineConfig } from "vite";

// Node's worker as one file, in place of tsc's: loading dozens of modules would delay every command.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "src/workers/node/worker.ts",
    outDir: "dist/workers/node",
    emptyOutDir: false,
    target: "node20",
    // With its arrays in `var`s, arrays-ts takes half as long again, and WASM would look better than it is.
    rolldownOptions: { output: { topLevelVar: false } },
  },
});
