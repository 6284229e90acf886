// How far a count has come, as data and as text.

export { type Checkpoint, describeJob, isFinished, unitsDoneIn } from "./checkpoint.js";
export { MAX_CHECKPOINT_BYTES, checkpointText, parseCheckpoint } from "./file.js";
export { type NamedCheckpoint, mergeShards } from "./merge.js";
