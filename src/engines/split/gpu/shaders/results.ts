// What a batch reports: counters of 64 bits, each in two words, the low one first.

/** The counters' places. Each sum of products takes four from `sums` on, one for each 16 bits of a product. */
export const RESULTS = { wraps: 0, testedVectors: 1, fittingPairs: 2, atomics: 3, sums: 4 };
export const LIMBS = 4;

export const RESULTS_BINDING = "results: array<atomic<u32>>";

export const ADD_TO_RESULT: string = /* wgsl */ `
fn addToResult(counter: u32, low: u32, high: u32) {
  let carries = high + u32(atomicAdd(&results[2u * counter], low) > ~low);
  if (carries != 0u) { atomicAdd(&results[2u * counter + 1u], carries); }
}`;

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
