// Finds the real browsers and the real Redis that the tests and benchmarks drive.

import { execSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "@playwright/test";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const CHROMIUM_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];

export function findFirefox() {
  return fromSetting("QUEENS_FIREFOX") ?? onPath(["firefox", "firefox-esr"]);
}

export function requireFirefox() {
  if (!findFirefox()) install("firefox-esr");
  const path = findFirefox();
  if (path) return path;
  throw new Error(
    "The browser tests need Firefox. Run `sudo apt-get install firefox-esr`, or set QUEENS_FIREFOX to the path of its program.",
  );
}

export function findChromium() {
  const elsewhere = () => [...CHROMIUM_PLACES, chromium.executablePath()].find(existsSync);
  return fromSetting("QUEENS_CHROMIUM") ?? onPath(CHROMIUM_NAMES) ?? elsewhere();
}

export function requireChromium() {
  if (!findChromium()) install("chromium");
  const path = findChromium();
  if (path) return path;
  throw new Error(
    "The browser tests need Chromium or Chrome. Run `sudo apt-get install chromium` or " +
      "`npx playwright install --with-deps chromium`, or set QUEENS_CHROMIUM to the path of its program.",
  );
}

/** The settings with which a new Node process finds Chromium's software adapter, and a Vulkan loader for it. */
export function softwareGpu() {
  if (process.platform !== "linux") return {};
  const folders = [
    dirname(realpathSync(requireChromium())),
    "/usr/lib/chromium",
    "/usr/lib64/chromium-browser",
    "/opt/google/chrome",
  ];
  const folder = folders.find((it) => existsSync(join(it, "vk_swiftshader_icd.json")));
  if (!folder) return {};
  const libraries = [process.env.LD_LIBRARY_PATH, folder].filter(Boolean).join(delimiter);
  return { VK_ICD_FILENAMES: join(folder, "vk_swiftshader_icd.json"), LD_LIBRARY_PATH: libraries };
}

export function findRedis() {
  return fromSetting("QUEENS_REDIS_SERVER") ?? onPath(["redis-server", "valkey-server"]);
}

export function requireRedis() {
  if (!findRedis()) install("redis-server");
  const path = findRedis();
  if (path) return path;
  throw new Error(
    "The cluster tests need Redis or Valkey. Run `sudo apt-get install redis-server`, `brew install redis` or " +
      "`micromamba install -c conda-forge redis-server`, or set QUEENS_REDIS_SERVER to the path of its program.",
  );
}

/** Only where that needs no password: as root, with apt. */
function install(name) {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"])) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  execSync(`apt-get update -qq && apt-get install -y -qq --no-install-recommends ${name}`, { stdio: "inherit", env });
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is set to ${path}, which does not exist.`);
  return path || undefined;
}

function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}
