// Compiles the sentences of messages/ to functions in dist/.

import { compile } from "@inlang/paraglide-js";

const PLAIN = {
  strategy: ["baseLocale"],
  emitTsDeclarations: true,
  emitGitIgnore: false,
  emitPrettierIgnore: false,
  emitReadme: false,
};

// A module for each language, as these are looked up by key, and English must load without the others.
await compile({
  ...PLAIN,
  project: "messages/shared.inlang",
  outdir: "dist/messages",
  outputStructure: "locale-modules",
});
