import { findChromium } from "../../scripts/programs.js";

/** Chromium otherwise starts renderers for its own address bar with each context, which doubles a short test's cost. */
const UNUSED = [
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  "WebUIOmniboxFullPopup",
  "InitialWebUI",
  "WebUIReloadButton",
  "PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess",
];
/** The flag replaces Playwright's own. These, from its list, keep the browser steady and off the network. */
const UNWANTED = [
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

export const launchWith = (...args) => ({
  executablePath: findChromium(),
  args: [`--disable-features=${[...UNUSED, ...UNWANTED]}`, ...args],
});

/** Drawing through an emulated GPU costs more than drawing without one. */
export const launchOptions = launchWith("--disable-gpu", "--disable-software-rasterizer");
