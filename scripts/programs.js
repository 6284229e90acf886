// Finds the real browsers and the real Redis that the tests and benchmarks drive.

import { existsSync, realpathSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { chromium } from "@playwright/test";

const CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
const CHROMIUM_PLACES = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
];
const FIREFOX_PLACES = [
  "/Applications/Firefox.app/Contents/MacOS/firefox",
  "C:\\Program Files\\Mozilla Firefox\\firefox.exe",
];

export function findFirefox() {
  return fromSetting("QUEENS_FIREFOX") ?? onPath(["firefox", "firefox-esr"]) ?? FIREFOX_PLACES.find(existsSync);
}

export function findChromium() {
  const elsewhere = () => [...CHROMIUM_PLACES, chromium.executablePath()].find(existsSync);
  return fromSetting("QUEENS_CHROMIUM") ?? onPath(CHROMIUM_NAMES) ?? elsewhere();
}

/** The settings with which a new Node process finds Chromium's software adapter, and a Vulkan loader for it. */
export function softwareGpu() {
  const browser = process.platform === "linux" && findChromium();
  if (!browser) return {};
  const folders = [
    dirname(realpathSync(browser)),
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

export function onPath(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) throw new Error(`${name} is set to ${path}, which does not exist.`);
  return path || undefined;
}
