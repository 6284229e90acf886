// How far a count has come, as data and as text; and the checks of that.

export {
  type Checkpoint,
  type CountJob,
  checkWhole,
  contributorsOf,
  describeDifference,
  describeJob,
  hasTotal,
  isFinished,
  isSameJob,
  sumOf,
  unitsDoneIn,
} from "./checkpoint.js";
export { type Contributor, parseLabel } from "./contributor.js";
export { MAX_CHECKPOINT_BYTES, checkpointText, checksumOf, isCheckpoint, parseCheckpoint } from "./file.js";
export { type NamedCheckpoint, mergeShards } from "./merge.js";
export {
  type Difference,
  type PartChoice,
  type RecountOptions,
  type RecountRequest,
  type Verification,
  compareCheckpoints,
  recount,
  withoutParts,
} from "./verify.js";
