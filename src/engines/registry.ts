// The list of all engines. The command line, the page and the contract test find them here.

import { MAX_SEARCH_SIZE, MAX_SPLIT_SIZE, sizeOf } from "../board/index.js";
import { choiceNamed, message } from "../text/index.js";
import { estimateTree } from "./completion/estimate.js";
import { siftedShare } from "./completion/sifting.js";
import * as costs from "./costs.js";
import type { Engine, EngineName, Method } from "./engine.js";
import { openBoardIn } from "./split/constrained/open-board.js";
import { workOf } from "./split/constrained/open-work.js";
import { pairsOfRowSet, rowSetIn } from "./split/row-set/row-set.js";

type Description = Pick<Engine, "algorithm" | "runsAs" | "withoutWasm">;

function prefixMethod(name: costs.SearchName): Method<number> & Pick<Engine, "maxSize"> {
  return {
    maxSize: MAX_SEARCH_SIZE,
    planName: "prefixes",
    typicalSeconds: (n) => costs.searchSeconds(name, n),
  };
}

function arraysEngine(description: Description & { name: costs.SearchName }): Engine {
  return {
    ...description,
    ...prefixMethod(description.name),
    puzzles: {
      planName: "branches",
      typicalSeconds: (rows) => costs.searchSeconds(description.name, rows.length) * siftedShare(rows),
    },
  };
}

function bitsEngine(description: Description & { name: costs.BitsName }): Engine {
  return {
    ...description,
    ...prefixMethod(description.name),
    puzzles: {
      planName: "branches",
      planVersion: 1,
      typicalSeconds: (rows) => estimateTree(rows, description.name).seconds,
    },
  };
}

const SPLIT: Engine = {
  name: "split",
  algorithm: "split",
  runsAs: "WASM SIMD",
  withoutWasm: "bits-ts",
  maxSize: MAX_SPLIT_SIZE,
  planName: "tiles",
  typicalSeconds: costs.splitSeconds,
  typicalBytes: costs.splitBytes,
  puzzles: {
    planName: "open-tiles",
    planVersion: 1,
    typicalSeconds: (rows) => costs.openSplitSeconds(workOf(rows)),
    typicalBytes: (rows) => costs.openSplitBytes(sizeOf(openBoardIn(rows).rows)),
  },
  rowSets: {
    planName: "open-tiles",
    typicalSeconds: (rows) => costs.rowSetSeconds(pairsOfRowSet(rows.length, rowSetIn(rows)!)),
    typicalBytes: (rows) => costs.splitBytes(rows.length),
  },
};

export const DEFAULT_ENGINE: EngineName = "split";
/** The engine of someone who asks for the GPU. */
export const GPU_ENGINE: EngineName = "split-gpu";

/** From slowest to fastest. */
export const ENGINES: readonly Engine[] = [
  arraysEngine({
    name: "arrays-ts",
    algorithm: "arrays",
    runsAs: "TypeScript",
  }),
  arraysEngine({
    name: "arrays-wasm",
    algorithm: "arrays",
    runsAs: "WASM",
    withoutWasm: "arrays-ts",
  }),
  arraysEngine({
    name: "arrays-simd",
    algorithm: "arrays-simd",
    runsAs: "WASM SIMD",
    withoutWasm: "arrays-ts",
  }),
  bitsEngine({
    name: "bits-ts",
    algorithm: "bits",
    runsAs: "TypeScript",
  }),
  bitsEngine({
    name: "bits-wasm",
    algorithm: "bits",
    runsAs: "WASM",
    withoutWasm: "bits-ts",
  }),
  SPLIT,
  {
    ...SPLIT,
    name: GPU_ENGINE,
    runsAs: "WebGPU",
    adapter: (resources, name) => resources.gpu(name).adapter(),
    typicalSeconds: costs.gpuSplitSeconds,
    isSpeedUnknown: true,
    // Several batches, and far longer than a wait for an answer.
    rangeSeconds: 0.5,
    lane: "gpu",
    maxThreads: 1,
    fallback: "split",
    puzzles: undefined,
    rowSets: undefined,
  },
];

/** Those that count without being asked for by name. */
export const USUAL_ENGINES: readonly Engine[] = ENGINES.filter(({ fallback }) => !fallback);

export function engineNamed(name: string): Engine {
  return choiceNamed(ENGINES, name, message("kind_engine"));
}
