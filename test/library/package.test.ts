// @module-tag registry
// The package as a stranger gets it: packed, and installed outside the checkout.

import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../support/chromium.js";
import { eventually, start } from "../support/cli.js";

const project = mkdtempSync(join(tmpdir(), "queens-user-"));
const queens = join(project, "node_modules/.bin/queens");
const write = (name, text) => writeFileSync(join(project, name), text);
const run = (command, ...args) => start(command, args, { cwd: project });

/** Each line with an arrow becomes a comparison. */
const EXAMPLES = [...readFileSync("docs/library.md", "utf8").matchAll(/```js\n([^]*?)```/g)].map(([, code]) =>
  code.replace(/^(.*); \/\/ → (.*)$/gm, "same($1, $2);"),
);
const SAME = `
  const shown = (value) => JSON.stringify(value, (_, it) => (typeof it === "bigint" ? it + "n" : it));
  const same = (found, expected) => console.log(shown(found) === shown(expected) ? "same" : shown(found));`;
const expectedOf = (code) => code.match(/^same\(/gm).map(() => "same");

beforeAll(() => {
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: process.env.QUEENS_CERTIFICATES };
  const npm = (cwd, ...args) =>
    execFileSync("npm", [...args, "--ignore-scripts", "--loglevel=error"], { cwd, env, encoding: "utf8" });
  const tarball = npm(".", "pack", "--pack-destination", project).trim().split("\n").at(-1);
  write("package.json", '{ "type": "module" }');
  npm(project, "install", `./${tarball}`, "--omit=optional", "--prefer-offline", "--no-audit", "--no-fund");
});
afterAll(() => rmSync(project, { recursive: true, force: true }));

test("it brings no build tool, counts, and says what a cluster lacks", async () => {
  expect(
    ["vite", "typescript", "assemblyscript", "webgpu"].filter((name) =>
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

test.each(EXAMPLES)("example %# of the docs runs in Node, and exits by itself", async (code) => {
  write("example.js", SAME + code);
  const { status, stdout, stderr } = await run(process.execPath, "example.js").ended;
  expect([status, stderr, stdout.trim().split("\n")]).toEqual([0, "", expectedOf(code)]);
});

test("it exports just what the docs name, refuses bad input, and exits after a list that is left early", async () => {
  write(
    "edges.js",
    `import * as queens from "queens";
     for await (const board of queens.solutions(16)) break;
     const calls = [() => queens.count("8"), () => queens.count(null), () => queens.count({ n: 8, queens: [4, 1] }), () => queens.solutionAt(3, 1),
       () => queens.solutionAt(8, 1.5), () => queens.numberOf([0, 1, 2, 3]), async () => queens.formatBoard([0, 7]), () => queens.compare(30)];
     console.log(Object.keys(queens).join(" "));
     for (const call of calls) console.log(await call().catch((error) => error instanceof queens.QueensError && error.code));`,
  );
  expect((await run(process.execPath, "edges.js").ended).stdout).toBe(
    `QueensError check compare count formatBoard formatPuzzle numberOf parsePuzzle solutionAt solutions solve\n${"bad-input\n".repeat(8)}`,
  );
});

test("its types hold for a strict user", async () => {
  write(
    "typed.ts",
    'import { count } from "queens";\nexport const right: bigint = await count(8);\nexport const wrong: number = await count(8);',
  );
  const { stdout } = await run(
    resolve("node_modules/.bin/tsc"),
    "typed.ts",
    "--noEmit",
    "--strict",
    "--module",
    "nodenext",
  ).ended;
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^typed.ts\(3,.*'bigint' is not assignable/)]);
});

test.each(["built", "in development"])(
  "the examples run in a user's Vite app, %s",
  { tags: "chromium" },
  async (mode) => {
    const code = `${EXAMPLES[0]}${EXAMPLES[1]}\nsame(await count(9, { engine: "bits-wasm" }), 352n);\nsame((await solve(100)).status, "solved");`;
    write("main.js", SAME + code);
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
    const browser = await chromium.launch(launchOptions);
    onTestFinished(() => browser.close().then(() => server.close()));
    const page = await browser.newPage();
    const lines = [];
    page
      .on("console", (message) => message.type() === "log" && lines.push(message.text()))
      .on("pageerror", (error) => lines.push(error.message));
    await page.goto(`http://127.0.0.1:${server.httpServer.address().port}/`);
    await eventually(() => expect(lines).toEqual(expectedOf(code)));
  },
);
