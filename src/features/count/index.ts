// Counting: a request, the engine that serves it, the count and its estimate.

export { openRowsOf } from "../../engines/completion/open-rows.js";
export type { EngineName } from "../../engines/engine.js";
export { DEFAULT_ENGINE, ENGINES, GPU_ENGINE, USUAL_ENGINES, engineNamed } from "../../engines/registry.js";
export { parseShard, shardName } from "../../engines/shard.js";
export type { AdapterInfo } from "../../engines/split/gpu/adapter.js";
export { type CountResult, answerIn, count, expectedSeconds, quickestStart } from "./count.js";
export { estimate } from "./estimate.js";
export { requestAdapter, requestHardwareAdapter } from "./hardware.js";
export {
  type Source,
  type Symmetry,
  checkTotal,
  isUnconfirmed,
  publishedCount,
  sourceName,
  sourceOf,
} from "./published.js";
export { type CountRequest, type Means, jobOf, prepare, refuseUniqueOf, shareLeft } from "./request.js";
export { type RowSet, rowSetName, whyRowSetIsEmpty } from "./row-set.js";
export { type SizeCache, cacheFor } from "./size-cache.js";
export { countSymmetric } from "./symmetric.js";
export { type TotalCheck, judgeTotal } from "./total.js";
