// The sizes and places in the GPU's buffers, on which the host and the shaders must agree.
//
// No number overflows up to n = 30:
//
//   a class's diagonals   two words; the last rising one is bit 29, and the falling ones are bits 1 to 29
//   a P entry             64 bits; two rows take a byte, as 15² is under 256, and the slot has the rest
//   a cell                32 bits; where q! × p! could pass that, every addition is checked, and a wrap fails the batch
//   a batch's sum         four limbs, as products.wgsl explains

import type { Tuning } from "../tuning.js";

/** The sizes of the structs `List`, `Join` and `Products`, each rounded up to the alignment of its vectors. */
export const LIST_WORDS = 22;
export const JOIN_WORDS = 14;
export const PRODUCTS_WORDS = 20;

/** The receipt's binding comes after all of a shader's own. */
export const RECEIPT_BINDING = 7;

/** Q is bit-sliced in vectors of four words. */
export const WORD_ENTRIES = 32;
export const VECTOR_ENTRIES = 128;
/** P is passed over in chunks of a word's length, and in spans of one chunk for each thread. */
export const CHUNK_ENTRIES = 32;
export const Q_SLOT_SHIFT = 16;

export const MAX_KEY_BITS = 20;
export const SCAN_THREADS = 256;
/** The bit of the falling diagonal through the board's corner. */
export const MIDDLE_FALLING = 15;

export function spanOf({ sparseThreads }: Tuning): number {
  return CHUNK_ENTRIES * sparseThreads;
}

/** Over twelve rows take a seventh byte, but have so few column sets that one byte is enough for the slot. */
export function pSlotShift(rowCount: number): number {
  return rowCount > 12 ? 24 : 16;
}

/**
 * A vector of Q has a slice for each rising diagonal, and then for each falling one. No queen stands on diagonals 31
 * and 63, so those two slices hold the entries that are present, and the diagonals that they all share.
 */
export const SLICES = { count: 64, present: 31, falling: 32, shared: 63 };

/** A layer's sets are pages of 2^evens words: the slots of each colour, panel and side, then Q's sets, then P's. */
export const PAGES = { qSets: 8, pSets: 9, count: 10 };

export function slotPage(colour: number, panel: number, side: number): number {
  return 4 * colour + 2 * panel + side;
}

/** The places of a batch's counters. Each sum of products takes four from `sums` on, one for each 16 bits of a product. */
export const RESULTS = { wraps: 0, testedVectors: 1, fittingPairs: 2, atomics: 3, sums: 4 };
export const LIMBS = 4;

export function resultWords(sumCount: number): number {
  return 2 * (RESULTS.sums + LIMBS * sumCount);
}

export function resultIn(words: Uint32Array, counter: number): bigint {
  return BigInt(words[2 * counter]) + (BigInt(words[2 * counter + 1]) << 32n);
}

export function sumIn(words: Uint32Array, index: number): bigint {
  let sum = 0n;
  for (let limb = LIMBS - 1; limb >= 0; limb--)
    sum = (sum << 16n) + resultIn(words, RESULTS.sums + LIMBS * index + limb);
  return sum;
}
