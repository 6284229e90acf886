// A checkpoint keeps a sum for each part of its plan, so that one part can be counted again and compared.
// Counts are compared across releases by these edges, so a release may add edges, and must never move one.

import type { UnitRange } from "../../../engines/plan.js";
import { type Shard, positionsIn, unitAt } from "../../../engines/shard.js";

const PARTS = { least: 64, most: 16_384 };
/** At n = 29, so many units take 16 threads about an hour. */
const USUAL_UNITS = 64;

/** The units in each part but the last: a power of two. */
export function unitsPerPart(units: number): number {
  let size = 1;
  while (size * PARTS.most < units || (size < USUAL_UNITS && 2 * size * PARTS.least <= units)) size *= 2;
  return size;
}

/** The part that holds a shard's position, in a plan of so many units. */
export function partAt(position: number, shard: Shard, units: number): number {
  return Math.floor(unitAt(shard, position) / unitsPerPart(units));
}

/** These positions of a shard, in ranges that each lie within one part. */
export function cutAtParts(ranges: readonly UnitRange[], shard: Shard, units: number): UnitRange[] {
  const cut: UnitRange[] = [];
  for (const range of ranges) {
    for (let { from } = range; from < range.to; from = cut.at(-1)!.to) {
      const edge = positionsIn(shard, (partAt(from, shard, units) + 1) * unitsPerPart(units));
      cut.push({ from, to: Math.min(range.to, edge) });
    }
  }
  return cut;
}
