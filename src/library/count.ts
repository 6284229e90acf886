// The number of solutions: counted, with checkpoints; or estimated, as is the time that counting would take.

import { approximate as approximateCount } from "../features/approximate/index.js";
import { type Checkpoint, checkpointText, parseCheckpoint } from "../features/count/checkpoint/index.js";
import { type CountRequest, count as countSolutions, countSymmetric, estimate } from "../features/count/index.js";
import { QueensError } from "../text/index.js";
import { COMMON, optionsOf, puzzleOf } from "./arguments.js";
import { runtime, stopperFor } from "./runtime.js";
import type { EngineName, ListOptions, Options, PuzzleLike } from "./types.js";

/** The options of `estimateTime`, which describe the count. */
export interface EstimateOptions extends ListOptions {
  /** By default the fastest engine on a CPU for this puzzle. */
  readonly engine?: EngineName;
  /**
   * Counts only the solutions in which bit r of this says whether row r's queen is on a square with an even row + column.
   * A string is read as hexadecimal, so `"3c"` is `0x3c`.
   */
  readonly rowSet?: number | bigint | string;
  /** The count goes on from this text, which `onCheckpoint` or `queens count --checkpoint` gave for the same count. */
  readonly checkpoint?: string | Uint8Array;
}

/** The options of `count`. */
export interface CountOptions extends EstimateOptions {
  /**
   * Is given a new checkpoint about every two seconds, and a last one when the count ends, fails or is cancelled.
   * If it returns a promise, the next call and the result wait for that. If it fails, `count` stops with its error.
   */
  readonly onCheckpoint?: (text: string) => unknown;
  /** Counts only the solutions of a plain board that this turn leaves unchanged. It takes no engine or checkpoint. */
  readonly symmetry?: "half-turn" | "quarter-turn";
}

/** The options of `approximate`. */
export interface ApproximateOptions extends Options {
  /** The longest time to sample for; 5 by default. Sampling ends sooner once the interval is within 1%. */
  readonly seconds?: number;
  /** The same seed draws the same samples; 1 by default. */
  readonly seed?: number;
}

/** An estimate of a count, as a power of ten. */
export interface Approximation {
  /** The size of the board. */
  readonly n: number;
  /** Above n = 1000 a formula gives the number of digits, with no samples and no interval. */
  readonly method: "sampling" | "formula";
  /** It is `null` where no sample found a solution, which does not show that there is none. */
  readonly log10: number | null;
  /** The lower end of the 95% interval. */
  readonly lowLog10?: number;
  /** The upper end of the 95% interval. */
  readonly highLog10?: number;
  /** How many samples were drawn. */
  readonly samples?: number;
}

const DESCRIBING = [...COMMON, "unique", "engine", "rowSet", "checkpoint"] as const;
const NOT_WITH_SYMMETRY = ["unique", "engine", "rowSet", "checkpoint", "onCheckpoint"] as const;
const CHECKPOINT_MS = 2000;

/**
 * Counts the solutions exactly.
 * @example await count(8); // 92n
 */
export async function count(puzzle: PuzzleLike, options?: CountOptions): Promise<bigint> {
  const { symmetry, ...given } = optionsOf(options, [...DESCRIBING, "onCheckpoint", "symmetry"]);
  const { signal, onProgress, onCheckpoint, ...means } = given;
  if (symmetry !== undefined) {
    const stray = NOT_WITH_SYMMETRY.find((name) => given[name] !== undefined && given[name] !== false);
    if (stray) throw new QueensError("bad-input", `The options symmetry and ${stray} disagree: use one of them.`);
    const symmetric = { ...puzzleOf(puzzle), symmetry, threads: means.threads };
    return (await countSymmetric(runtime(), symmetric, { signal, onProgress })).count;
  }
  const request = requestOf(puzzle, means);
  if (onCheckpoint) return countAndSave(request, onCheckpoint, { signal, onProgress });
  return (await countSolutions(runtime(), request, { signal, onProgress })).count;
}

/** The seconds that `count` would take here with the same options. It times a sample, which takes a few seconds. */
export async function estimateTime(puzzle: PuzzleLike, options?: EstimateOptions): Promise<number> {
  const { signal, onProgress, ...means } = optionsOf(options, DESCRIBING);
  return (await estimate(runtime(), requestOf(puzzle, means), { signal, onProgress })).estimatedSeconds;
}

/** Estimates the number of solutions of a board that is too large to count. */
export async function approximate(puzzle: PuzzleLike, options?: ApproximateOptions): Promise<Approximation> {
  const { signal, onProgress, ...means } = optionsOf(options, [...COMMON, "seconds", "seed"]);
  return approximateCount(runtime(), { ...puzzleOf(puzzle), ...means }, { signal, onProgress });
}

function requestOf(puzzle: PuzzleLike, { checkpoint, ...means }: EstimateOptions): CountRequest {
  const resume = checkpoint === undefined ? undefined : parseCheckpoint(checkpoint, "The option checkpoint");
  return { ...puzzleOf(puzzle), ...means, resume };
}

/** Only one save is under way at a time, so that an older text cannot replace a newer one. */
async function countAndSave(
  request: CountRequest,
  save: (text: string) => unknown,
  { signal, onProgress }: Options,
): Promise<bigint> {
  const stopper = stopperFor(signal);
  let unsaved: Checkpoint | undefined;
  let saving: Promise<unknown> | undefined;
  const saveLatest = async (): Promise<void> => {
    if (!unsaved) return;
    const text = checkpointText(unsaved);
    unsaved = undefined;
    await save(text);
  };
  // A save that failed stays in `saving`, and its error is thrown below.
  const timer = setInterval(() => {
    if (saving) return;
    saving = saveLatest();
    saving.then(() => (saving = undefined), stopper.stop);
  }, CHECKPOINT_MS);
  try {
    const onCheckpoint = (checkpoint: Checkpoint): void => void (unsaved = checkpoint);
    return (await countSolutions(runtime(), request, { signal: stopper.signal, onProgress, onCheckpoint })).count;
  } finally {
    clearInterval(timer);
    stopper.stop();
    await saving;
    await saveLatest();
  }
}
