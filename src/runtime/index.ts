// What a front end needs to run jobs.

export { type JobOptions, type Progress, checkThreads, defaultThreads, parseThreads } from "./job.js";
export type { Host, Locations } from "./host.js";
export { Runtime } from "./runtime.js";
export { sleep } from "./waiting.js";
