// @module-tag registry
// The package as a stranger gets it: packed, and installed outside the checkout.

import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { build as esbuild } from "esbuild";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import webpack from "webpack";
import { serveSite } from "../../scripts/site.js";
import { launchOptions } from "../support/chromium.js";
import { eventually, start } from "../support/cli.js";

const project = mkdtempSync(join(tmpdir(), "queens-user-"));
const queens = join(project, "node_modules/.bin/queens");
const write = (name, text) => writeFileSync(join(project, name), text);
const run = (command, ...args) => start(command, args, { cwd: project });

/** Each line with an arrow becomes a comparison. */
const EXAMPLES = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n(import [^]*?)```/g)].map(([, code]) =>
  code.replace(/^(.*); \/\/ → (.*)$/gm, "same($1, $2);"),
);
const FOR_NODE = EXAMPLES.filter((code) => !code.includes("showSaveFilePicker"));
const FOR_BROWSERS = EXAMPLES.filter((code) => !code.includes('"node:'));
const SAME = `
  const shown = (value) => JSON.stringify(value, (_, it) => (typeof it === "bigint" ? it + "n" : it));
  const same = (found, expected) => console.log(shown(found) === shown(expected) ? "same" : shown(found));`;
const expectedOf = (code) => code.match(/^same\(/gm).map(() => "same");

let tarball;

beforeAll(() => {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.QUEENS_CERTIFICATES };
  const npm = (cwd, ...args) =>
    execFileSync("npm", [...args, "--ignore-scripts", "--loglevel=error"], { cwd, env, encoding: "utf8" });
  tarball = npm(".", "pack", "--pack-destination", project).trim().split("\n").at(-1);
  write("package.json", '{ "type": "module" }');
  npm(project, "install", `./${tarball}`, "--prefer-offline", "--no-audit", "--no-fund");
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test("it brings no build tool and no Redis client, counts, and says what a cluster lacks", async () => {
  expect(
    ["vite", "typescript", "assemblyscript", "webgpu", "bullmq", "ioredis"].filter((name) =>
      existsSync(join(project, "node_modules", name)),
    ),
  ).toEqual([]);
  expect((await run(queens, "count", "13").ended).stdout).toBe("73712\n");
  expect((await run(queens, "cluster", "status", "-r", "redis://127.0.0.1:1").ended).stderr).toContain(
    "npm install bullmq ioredis",
  );
});

test("serve gives the page and nothing else, and says when its port is taken", async () => {
  const { child, output, ended } = run(queens, "serve", "--port", "0");
  onTestFinished(() => void child.kill());
  await eventually(() => expect(output.stdout).toContain("http://127.0.0.1:"));
  const [address, port] = /http:\S+:(\d+)\//.exec(output.stdout);
  expect(await (await fetch(address)).text()).toContain("<title>Queens</title>");
  for (const path of ["package.json", "..%2Fqueens.wasm", "%2e%2e/cli/main.js", "%"])
    expect((await fetch(address + path)).status).toBe(404);
  expect(await run(queens, "serve", "--port", port).ended).toMatchObject({
    status: 2,
    stderr: `Port ${port} is taken: choose another with --port.\n`,
  });
  child.kill("SIGINT");
  expect((await ended).status).toBe(130);
});

test.each(FOR_NODE)("example %# of the docs runs in Node, and exits by itself", async (code) => {
  write("example.js", SAME + code);
  const { status, stdout, stderr } = await run(process.execPath, "example.js").ended;
  expect([status, stderr, stdout.trim().split("\n")]).toEqual([0, "", expectedOf(code)]);
});

test("it refuses bad input, and exits after a list or a stream that is left early", async () => {
  write(
    "edges.js",
    `import * as queens from "queens";
     for await (const board of queens.solutions(16)) break;
     await queens.listStream(16).getReader().read();
     const calls = [() => queens.count("8"), () => queens.count(null), () => queens.count({ n: 8, queens: [4, 1] }), () => queens.solutionAt(3, 1),
       () => queens.solutionAt(8, 1.5), () => queens.numberOf([0, 1, 2, 3]), async () => queens.formatBoard([0, 7]), () => queens.compare(30)];
     for (const call of calls) console.log(await call().catch((error) => error instanceof queens.QueensError && error.code));`,
  );
  expect((await run(process.execPath, "edges.js").ended).stdout).toBe("bad-input\n".repeat(8));
});

/** Without `skipLibCheck`, the compiler checks every published declaration. */
const PLATFORMS = {
  Node: {
    settings: { module: "nodenext", lib: ["es2022"], types: ["node"], typeRoots: [resolve("node_modules/@types")] },
    use: 'import { writeFile } from "node:fs/promises"; await writeFile("8.txt", listStream(8));',
  },
  "a browser": {
    settings: { module: "preserve", lib: ["es2022", "dom"], types: [] },
    use: "declare const file: FileSystemFileHandle; await listStream(8).pipeTo(await file.createWritable());",
  },
};

test.each(
  ["typescript", "typescript-5.9"].flatMap((compiler) => Object.keys(PLATFORMS).map((name) => [compiler, name])),
)("its types compile strictly with %s, for %s alone", { tags: "full" }, async (compiler, name) => {
  const { settings, use } = PLATFORMS[name];
  const compilerOptions = { strict: true, skipLibCheck: false, noEmit: true, target: "es2022", ...settings };
  write("strict.json", JSON.stringify({ compilerOptions, files: ["typed.ts"] }));
  const lines = [
    'import { count, listStream } from "queens";',
    "export const wrong: number = await count(8);",
    "export const right: bigint = await count(8, { signal: AbortSignal.timeout(1) });",
    use,
  ];
  write("typed.ts", lines.join("\n"));
  const { stdout } = await run(process.execPath, resolve("node_modules", compiler, "bin/tsc"), "-p", "strict.json")
    .ended;
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^typed.ts\(2,.*'bigint' is not assignable/)]);
});

// .attw.json says that the package is ES modules only, and that the .wasm file has no types.
test.each([["publint", "run", "--strict"], ["attw"]])(
  "%s finds no fault in the tarball",
  { tags: "full" },
  async (tool, ...args) => {
    const ended = await start(resolve("node_modules/.bin", tool), [...args, join(project, tarball)]).ended;
    expect(ended.status === 0 ? "passed" : ended.stdout + ended.stderr).toBe("passed");
  },
);

test.each(["built", "in development"])(
  "the examples run in a user's Vite app, %s",
  { tags: "chromium" },
  async (mode) => {
    const modules = [
      ...FOR_BROWSERS,
      'import { count } from "queens";\nsame(await count(9, { engine: "bits-wasm" }), 352n);',
    ];
    for (const [index, code] of modules.entries()) write(`example-${index}.js`, SAME + code);
    // No test can answer the browser's dialog, so the file is one of the page's private ones.
    const picker = `globalThis.showSaveFilePicker = async ({ suggestedName }) =>
      (await navigator.storage.getDirectory()).getFileHandle(suggestedName, { create: true });`;
    write("main.js", picker + modules.map((_, index) => `void import("./example-${index}.js");`).join("\n"));
    write("index.html", '<link rel="icon" href="data:,"><script type="module" src="./main.js"></script>');
    const settings = {
      root: project,
      configFile: false,
      logLevel: "silent",
      server: { host: "127.0.0.1", port: 0 },
      preview: { port: 0 },
    };
    if (mode === "built") await build(settings);
    const server = mode === "built" ? await preview(settings) : await (await createServer(settings)).listen();
    onTestFinished(() => server.close());
    const lines = await loggedAt(`http://127.0.0.1:${server.httpServer.address().port}/`);
    const expected = modules.flatMap(expectedOf);
    await eventually(() =>
      expect(lines.some((line) => line !== "same") || lines.length === expected.length).toBe(true),
    );
    expect(lines).toEqual(expected);
  },
);

/** The list grows as the page logs. */
async function loggedAt(address) {
  const browser = await chromium.launch(launchOptions);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const lines = [];
  page
    .on("console", (message) => message.type() === "log" && lines.push(message.text()))
    .on("pageerror", (error) => lines.push(error.message));
  await page.goto(address);
  return lines;
}

/** Each makes `out/main.js` of a source, in a folder that has no way to the installed package. */
const BUNDLERS = {
  async webpack(entry, out, platform) {
    const stats = await promisify(webpack)({
      mode: "production",
      optimization: { minimize: platform === "small" },
      entry,
      target: platform === "node" ? "node" : "web",
      output: { path: out },
    });
    expect(stats.toJson({ all: false, errors: true, warnings: true })).toMatchObject({
      errors: [],
      warnings: expect.not.arrayContaining([expect.objectContaining({ moduleName: expect.any(String) })]),
    });
  },
  esbuild: (entry, out, platform) =>
    esbuild({
      entryPoints: [entry],
      outdir: out,
      bundle: true,
      minify: true,
      logLevel: "silent",
      ...(platform === "node" ? { platform } : { format: "esm" }),
    }),
  vite: (entry, out) =>
    build({
      root: project,
      configFile: false,
      logLevel: "silent",
      build: { outDir: out, rolldownOptions: { input: entry, output: { entryFileNames: "main.js" } } },
    }),
};
/** Too large a count for the calling thread, and one that only WASM solves. */
const USER = `
  import { configure, count, solve } from "queens";
  if (globalThis.LOCATIONS) configure(globalThis.LOCATIONS);
  Promise.all([count(16), solve(100)]).then(([total, { status }]) => console.log(total + " " + status), (error) => console.log(error.message));`;

async function bundled(name, code, platform) {
  const out = mkdtempSync(join(tmpdir(), "queens-bundle-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  write("main.js", code);
  await BUNDLERS[name](join(project, "main.js"), out, platform);
  return out;
}

function copyFiles(out, worker) {
  const installed = join(project, "node_modules/queens");
  const { exports } = JSON.parse(readFileSync(join(installed, "package.json"), "utf8"));
  cpSync(join(installed, exports[worker]), join(out, "queens-worker.mjs"));
  cpSync(join(installed, exports["./queens.wasm"]), join(out, "queens.wasm"));
}

const runBundle = async (out) => (await start(process.execPath, [join(out, "main.js")], { cwd: out }).ended).stdout;

test("webpack's bundle for Node works as it is", { tags: "full" }, async () => {
  expect(await runBundle(await bundled("webpack", USER, "node"))).toBe("14772512 solved\n");
});

test("esbuild's bundle for Node says what it lacks, and works once it is told", async () => {
  const lacking = USER.replace(", solve(100)", "");
  expect(await runBundle(await bundled("esbuild", lacking, "node"))).toMatch(/did not load.*bundler.*configure/);
  const out = await bundled(
    "esbuild",
    `globalThis.LOCATIONS = { workerUrl: "./queens-worker.mjs", wasmUrl: "./queens.wasm" };${USER}`,
    "node",
  );
  copyFiles(out, "./worker/node");
  expect(await runBundle(out)).toBe("14772512 solved\n");
});

test.each(["webpack", "esbuild"])("%s's bundle works in a browser", { tags: ["chromium", "full"] }, async (name) => {
  const locations =
    name === "esbuild" ? 'globalThis.LOCATIONS = { workerUrl: "queens-worker.mjs", wasmUrl: "queens.wasm" };' : "";
  const out = await bundled(name, locations + USER, "browser");
  if (locations) copyFiles(out, "./worker/browser");
  writeFileSync(
    join(out, "index.html"),
    `<link rel="icon" href="data:,"><script ${locations ? 'type="module"' : ""} src="./main.js"></script>`,
  );
  const site = await serveSite(out);
  onTestFinished(site.close);
  const lines = await loggedAt(site.url);
  await eventually(() => expect(lines).toEqual(["14772512 solved"]));
});

const SYNCHRONOUS = "conflicts, formatBoard, formatPuzzle, isSolution, newPuzzle, parsePuzzle, symmetries, trace";

test.each(Object.keys(BUNDLERS))(
  "%s bundles the synchronous functions with no worker and no WASM, and isSolution in 2 KiB",
  { tags: "full" },
  async (name) => {
    const small = await bundled(
      name,
      'import { isSolution } from "queens"; console.log(isSolution([1, 3, 0, 2]));',
      "small",
    );
    expect(gzipSync(readFileSync(join(small, "main.js"))).length).toBeLessThan(2048);
    const all = await bundled(name, `import { ${SYNCHRONOUS} } from "queens"; console.log(${SYNCHRONOUS});`, "small");
    for (const out of [small, all]) {
      const code = readFileSync(join(out, "main.js"), "utf8");
      expect(code).not.toMatch(/new Worker|WebAssembly\.\w|import\.meta|\.wasm["'`]/);
      // Vite copies the .wasm file before it finds that nothing names it.
      const copies = name === "vite" ? /^assets(\/queens-[\w-]+\.wasm)?$/ : /^$/;
      expect(readdirSync(out, { recursive: true }).filter((file) => !copies.test(file))).toEqual(["main.js"]);
    }
  },
);
