// Gives each engine the colour that all the charts use for it.

import type { Entrant } from "../../features/compare/index.js";
import type { EngineName } from "../../features/count/index.js";

/** Each is legible in both themes. TypeScript has the warm ones. */
const COLOURS: Record<EngineName, string> = {
  "arrays-ts": "#d98a3d",
  "arrays-wasm": "#1f9a83",
  "arrays-simd": "#7f9c22",
  "bits-ts": "#c9683a",
  "bits-wasm": "#2b86b8",
  split: "#8a6fd1",
  "split-gpu": "#b0559c",
};

export function colourOf({ engine }: Entrant): string {
  return COLOURS[engine as EngineName];
}
