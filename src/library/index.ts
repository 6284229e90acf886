// The whole public interface. Whatever is exported here is kept for good. It has no code of its own, so that a bundler
// takes only the modules that are used.

export { type ErrorCode, QueensError } from "../text/queens-error.js";
export { conflicts, isSolution, symmetries } from "./boards.js";
export type * from "./check-report.js";
export * from "./check.js";
export * from "./compare.js";
export * from "./count.js";
export * from "./new-puzzle.js";
export { type Locations, configure } from "./runtime.js";
export * from "./solutions.js";
export * from "./solve.js";
export * from "./texts.js";
export * from "./trace.js";
export type * from "./types.js";
