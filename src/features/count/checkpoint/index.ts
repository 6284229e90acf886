// How far a count has come, as data and as text; and the checks of that.

export {
  type Checkpoint,
  type Contributor,
  type CountJob,
  checkWhole,
  describeDifference,
  describeJob,
  hasTotal,
  isFinished,
  isSameJob,
  sumOf,
  unitsDoneIn,
} from "./checkpoint.js";
export { MAX_CHECKPOINT_BYTES, checkpointText, checksumOf, isCheckpoint, parseCheckpoint } from "./file.js";
export { type NamedCheckpoint, mergeShards } from "./merge.js";
export { type PartChoice, type Verification, compareCheckpoints, recount } from "./verify.js";
