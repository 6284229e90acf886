// Bundles the workers. Loading tsc's dozens of modules would delay every command, and a user's bundler would have to
// know of shaders.

import { defineConfig } from "vite";

/** The library's workers are single files, as a bundler copies them without following their imports. */
const MODES = {
  node: { platform: "node", name: "worker.js", codeSplitting: true },
  whole: { platform: "node", name: "whole.mjs", codeSplitting: false },
  browser: { platform: "browser", name: "worker.js", codeSplitting: false },
};

/** A worker's errors reach the main thread as data, so it needs no sentences of its own. */
export const withoutSentences = () => ({
  name: "without-sentences",
  enforce: "pre",
  resolveId: (id) => (id === "#messages/en" ? "\0no-sentences" : null),
  load: (id) => (id === "\0no-sentences" ? "export {};" : null),
});

/** In a single file, all that an `import()` reaches would be declared with `var`, whatever `topLevelVar` says. */
const withLaterTasksAtOnce = () => ({
  name: "with-later-tasks-at-once",
  transform(code, id) {
    if (!id.endsWith("/src/worker/tasks.ts")) return null;
    const imports = [];
    const rest = code.replace(/await import\((".*?")\)/g, (_, path) => {
      imports.push(`import * as later${imports.length} from ${path};`);
      return `later${imports.length - 1}`;
    });
    return [...imports, rest].join("\n");
  },
});

export default defineConfig(({ mode }) => {
  const { platform, name, codeSplitting } = MODES[mode];
  return {
    publicDir: false,
    plugins: [withoutSentences(), !codeSplitting && withLaterTasksAtOnce()],
    ssr: { noExternal: true, target: platform === "node" ? "node" : "webworker" },
    build: {
      ssr: `src/worker/${platform}/worker.ts`,
      target: "es2023",
      minify: true,
      // With its arrays in `var`s, arrays-ts takes half as long again, and WASM would look better than it is.
      // The footer shows tools that a bundle with no import is a module.
      rolldownOptions: {
        output: { topLevelVar: false, entryFileNames: name, codeSplitting, postFooter: "export {};" },
      },
    },
  };
});
