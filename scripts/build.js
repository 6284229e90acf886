// Builds dist/: all of it, or the steps that are named. A step runs only if its inputs have changed. It builds into a
// folder of its own, and its files then replace the old ones one by one, so that a running server or command goes on.

import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";

/** For each step: the hash of its inputs, and the files that it made. */
const RECORD = ".build.json";
const TOOLS = ["package.json", "package-lock.json", "scripts/build.js", "tsconfig.base.json"];
const CORE = ["board", "engines", "features", "formats", "runtime", "text", "worker"].map((name) => `src/${name}`);

/** `after` names the steps whose output it reads. */
const STEPS = {
  wasm: {
    inputs: ["assembly", "asconfig.json"],
    run: (out) => node("node_modules/assemblyscript/bin/asc.js", "--outFile", join(out, "queens.wasm")),
  },
  messages: {
    inputs: ["messages", "scripts/messages.js"],
    run: (out) => node("scripts/messages.js", out),
  },
  sampler: {
    inputs: ["assembly/sample", "assembly/solve/random.ts", "scripts/sampler.js"],
    run: (out) => node("scripts/sampler.js", out),
  },
  searches: {
    inputs: ["assembly/search", "asconfig.json", "src/board", "src/engines/backtrack", "scripts/searches.js"],
    after: ["messages"],
    run: (out) => node("scripts/searches.js", join(out, "searches")),
  },
  library: {
    inputs: [...CORE, "src/library", "tsconfig.json"],
    after: ["messages", "sampler", "searches"],
    async run(out) {
      await node("node_modules/typescript/bin/tsc", "--noCheck", "--outDir", out);
      inlineShaders(out, "engines/split/gpu/shaders");
      // These are bundled.
      for (const path of ["cli", "worker/node/worker.js"]) fs.rmSync(join(out, path), { recursive: true });
      keepPublicTypes(out);
    },
  },
  cli: {
    inputs: [...CORE, "src/cli", "vite.cli.config.ts"],
    after: ["messages", "sampler", "searches"],
    run: (out) => vite("vite.cli.config.ts", join(out, "cli")),
  },
  workers: {
    inputs: [...CORE, "vite.worker.config.ts"],
    after: ["messages", "sampler"],
    async run(out) {
      await vite("vite.worker.config.ts", join(out, "worker/node"), "node");
      await vite("vite.worker.config.ts", join(out, "worker/node"), "whole");
      await vite("vite.worker.config.ts", join(out, "worker/browser"), "browser");
      // A user's own worker may import these two, which export nothing.
      for (const types of ["worker/node/whole.d.mts", "worker/browser/worker.d.ts"])
        fs.writeFileSync(join(out, types), "export {};\n");
    },
  },
  site: {
    inputs: [...CORE, "src/page", "index.html", "public", "vite.config.ts", "vite.worker.config.ts"],
    after: ["wasm", "messages", "sampler", "searches"],
    run: (out) => vite("vite.config.ts", join(out, "site")),
  },
};

const record = fs.existsSync(`dist/${RECORD}`) ? JSON.parse(fs.readFileSync(`dist/${RECORD}`, "utf8")) : {};
const started = {};
const named = process.argv.slice(2);
const outcomes = await Promise.allSettled((named.length > 0 ? named : Object.keys(STEPS)).map(step));
const failures = new Set(outcomes.flatMap(({ reason }) => reason ?? []));
for (const failure of failures) console.error(failure.message);
if (failures.size > 0) process.exit(1);
if (named.length === 0) removeStrays();

/** Resolves to the step's hash, once its files are in dist/. */
function step(name) {
  started[name] ??= build(name);
  return started[name];
}

async function build(name) {
  const { inputs, after = [], run } = STEPS[name];
  const hash = hashOf([...TOOLS, ...inputs], await Promise.all(after.map(step)));
  if (record[name]?.hash === hash && record[name].files.every((file) => fs.existsSync(`dist/${file}`))) return hash;
  const out = fs.mkdtempSync(join(tmpdir(), "queens-build-"));
  try {
    await run(out);
    const files = filesIn(out).map((path) => relative(out, path));
    // A page's index goes in last, as it names the files beside it.
    for (const file of files.toSorted((a, b) => b.split(/[\\/]/).length - a.split(/[\\/]/).length))
      put(file, fs.readFileSync(join(out, file)));
    record[name] = { hash, files };
    put(RECORD, JSON.stringify(record));
  } finally {
    fs.rmSync(out, { recursive: true });
  }
  return hash;
}

function hashOf(paths, earlier) {
  const hash = createHash("sha1").update(earlier.join());
  for (const file of paths.flatMap(filesIn)) hash.update(file).update(fs.readFileSync(file));
  return hash.digest("hex");
}

function filesIn(path) {
  if (fs.statSync(path).isFile()) return [path];
  return fs.readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

function put(file, content) {
  const [path, temporary] = [join("dist", file), join("dist", `.${process.pid}.part`)];
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(temporary, content, { mode: String(content.slice(0, 2)) === "#!" ? 0o755 : 0o644 });
  fs.renameSync(temporary, path);
}

/** Vite reads an import of `.wgsl?raw` by itself. Node and users' bundlers cannot, so tsc's copy gets the texts. */
function inlineShaders(out, folder) {
  const path = join(out, folder, "sources.js");
  const inlined = (_, name, file) =>
    `const ${name} = ${JSON.stringify(fs.readFileSync(join("src", folder, file), "utf8"))};`;
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace(/^import (\w+) from "(.+\.wgsl)\?raw";/gm, inlined));
}

/** Of tsc's declarations, the package needs only the library's entry point and those that it imports. */
function keepPublicTypes(out) {
  const kept = new Set([join(out, "library/index.d.ts")]);
  for (const file of kept) {
    const imports = fs.readFileSync(file, "utf8").matchAll(/"(\.[^"]+)\.js"/g);
    for (const [, path] of imports) kept.add(join(dirname(file), `${path}.d.ts`));
  }
  for (const file of filesIn(out)) if (file.endsWith(".d.ts") && !kept.has(file)) fs.rmSync(file);
}

/** A file whose source is gone must not linger. */
function removeStrays() {
  const made = new Set([RECORD, ...Object.keys(STEPS).flatMap((name) => record[name].files)]);
  for (const path of filesIn("dist")) if (!made.has(relative("dist", path))) fs.rmSync(path);
}

async function node(...args) {
  const [status] = await once(spawn(process.execPath, args, { stdio: "inherit" }), "exit");
  if (status !== 0) throw new Error(`${args[0]} failed.`);
}

async function vite(configFile, outDir, mode) {
  await (await import("vite")).build({ configFile, mode, logLevel: "warn", build: { outDir, emptyOutDir: false } });
}
