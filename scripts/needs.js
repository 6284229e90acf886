// What some tests need from the machine. A test names its needs by these keys, as tags.

import { spawnSync } from "node:child_process";
import { findChromium, findFirefox, findRedis, onPath, softwareGpu } from "./programs.js";

/** Not through the product's own code, so that a fault there fails tests and skips none. */
const FIND_ADAPTER = `const gpu = (await import("webgpu")).create([]); process.exit((await gpu.requestAdapter()) ? 0 : 1);`;

const succeeds = (program, args, options) =>
  spawnSync(program, args, { stdio: "ignore", timeout: 60_000, ...options }).status === 0;
const shell = (line, options) => succeeds(line, [], { shell: true, ...options });
/** On Linux a browser may be only a stub for a snap, or lack its libraries. */
const starts = (path) => path !== undefined && (process.platform !== "linux" || succeeds(path, ["--version"]));

export const NEEDS = {
  chromium: {
    name: "Chromium",
    isMet: () => starts(findChromium()),
    apt: "chromium",
    download: "npx playwright install chromium --no-shell",
    advice: "`sudo apt-get install chromium`, `npx playwright install --with-deps chromium`, or set QUEENS_CHROMIUM",
  },
  firefox: {
    name: "Firefox",
    isMet: () => starts(findFirefox()),
    apt: "firefox-esr",
    advice: "`sudo apt-get install firefox-esr`, or set QUEENS_FIREFOX",
  },
  redis: {
    name: "Redis",
    isMet: findRedis,
    apt: "redis-server",
    advice: "`sudo apt-get install redis-server`, `brew install redis`, or set QUEENS_REDIS_SERVER",
  },
  gpu: {
    name: "a WebGPU adapter",
    isMet: () =>
      succeeds(process.execPath, ["--input-type=module", "-e", FIND_ADAPTER], {
        env: { ...process.env, ...softwareGpu() },
      }),
    advice: "`sudo apt-get install chromium`, which has one in software",
  },
  script: {
    name: "the program script",
    isMet: () => onPath(["script"]),
    apt: "bsdutils",
    advice: "`sudo apt-get install bsdutils`",
  },
  shell: {
    name: "a Unix shell",
    isMet: () => ["bash", "sh", "mkfifo"].every((name) => onPath([name])),
    advice: "install bash and coreutils",
  },
  registry: {
    name: "the npm registry",
    isMet: () => shell("npm view commander version --fetch-retries=0 --fetch-timeout=15000"),
    advice: "go online, or `npm config set registry URL`",
  },
};

/** Tries to get what is missing, where that needs no password. Says whether the need is met. */
export function meet({ name, isMet, apt, download }) {
  if (isMet()) return true;
  const mayUseApt = apt && process.getuid?.() === 0 && onPath(["apt-get"]);
  const byApt = mayUseApt && `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${apt}`;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive", PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: "5000" };
  return [byApt, download].filter(Boolean).some((line) => {
    console.log(`Trying to get ${name}: ${line}`);
    // A failed download prints a stack for each of its tries.
    const stdio = line === download ? "ignore" : "inherit";
    return shell(line, { stdio, timeout: 900_000, env }) && isMet();
  });
}
