#!/usr/bin/env node
// Everything else is in a chunk: vite.cli.config.ts says why.
void import("./run.js").then(async ({ run }) => (process.exitCode = await run()));
