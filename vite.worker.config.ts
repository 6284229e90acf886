import { defineConfig } from "vite";

// Node's worker as one file, in place of tsc's: it starts in half the time that its forty modules take.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: { ssr: "src/workers/node/worker.ts", outDir: "dist/workers/node", emptyOutDir: false, target: "node20" },
});
