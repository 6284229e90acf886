import { errorOf } from "../../text/index.js";

export interface Sample {
  readonly count: bigint;
  readonly ms: number;
}

/** The mean time of a count, repeated for at least `minMs`, because browsers blur their clocks. */
export async function sample(minMs: number, countOnce: () => Promise<bigint>): Promise<Sample> {
  const start = performance.now();
  const count = await countOnce();
  let runs = 1;
  for (; performance.now() - start < minMs; runs++) {
    if ((await countOnce()) !== count) throw errorOf("failed", "compare_unsteady");
  }
  return { count, ms: (performance.now() - start) / runs };
}
