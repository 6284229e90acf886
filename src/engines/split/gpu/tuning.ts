// Every size and choice that steers the GPU engine's speed. None of them changes a sum.
// `npm run bench -- tune --try denseUpTo=6` times a change.

import type { AdapterInfo } from "./adapter.js";

export interface Tuning {
  /** The dense join takes colours with up to so many queens in P, and the sparse join the rest. */
  readonly denseUpTo: number;
  /** A dense block holds at most so many vectors of 128 Q entries: a power of two. */
  readonly denseVectors: number;
  /** Threads in a workgroup, from 4 to 256: a multiple of `denseVectors` for the dense join, and of 32 for the sparse. */
  readonly denseThreads: number;
  readonly sparseThreads: number;
  readonly searchThreads: number;
  readonly productThreads: number;
  /** The most workgroup memory that a join takes, where the adapter offers it. */
  readonly workgroupKibibytes: number;
  /** A sparse list has 2^this sort keys for each 32 entries. */
  readonly extraKeyBits: number;
  /** A thread of the search takes three rows' columns, or more where it would otherwise visit more nodes than this. */
  readonly nodesPerThread: number;
  /** A thread of the products takes so many column sets, each for so many row choices. */
  readonly termsPerThread: number;
  readonly choicesPerTerm: number;
  /** Batches in flight. */
  readonly streams: number;
  /** The most that one batch holds. */
  readonly batchChoices: number;
  readonly tableMebibytes: number;
  /** A longer list is made and joined in parts, as is one that the memory cannot hold. */
  readonly partEntries: number;
  /** The GPU memory of all streams. Above 1 GiB, it is taken only if the adapter offers a buffer so large. */
  readonly memoryMebibytes: number;
  /** Short enough that a laptop's screen never stalls, and its driver never resets. */
  readonly dispatchMs: number;
  /** 1 has the joins count their tests and atomics, which slows them. */
  readonly countsWork: number;
}

const CARD_TUNING: Tuning = {
  denseUpTo: 5,
  denseVectors: 8,
  denseThreads: 256,
  sparseThreads: 128,
  searchThreads: 64,
  productThreads: 128,
  workgroupKibibytes: 48,
  extraKeyBits: 2,
  nodesPerThread: 16_384,
  termsPerThread: 8,
  choicesPerTerm: 8,
  streams: 3,
  batchChoices: 4096,
  tableMebibytes: 256,
  partEntries: 2 ** 24,
  memoryMebibytes: 2048,
  dispatchMs: 100,
  countsWork: 0,
};

/** A software adapter's time to compile and to start a workgroup grows with its threads times its memory. */
const SOFTWARE_TUNING: Partial<Tuning> = {
  denseVectors: 1,
  denseThreads: 4,
  sparseThreads: 32,
  productThreads: 32,
};

export function tuningFor({ isSoftware }: Pick<AdapterInfo, "isSoftware">): Tuning {
  return isSoftware ? { ...CARD_TUNING, ...SOFTWARE_TUNING } : CARD_TUNING;
}
