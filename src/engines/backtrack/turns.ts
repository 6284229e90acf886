// Counts the solutions that a half-turn or a quarter-turn leaves unchanged.
//
// Under a half-turn each queen has a twin opposite the centre, so the search fills the lower half alone. It goes from
// the middle outwards: a twin's diagonal that has left the board then never comes back. On an odd board a queen stands
// in the centre, as her own twin.

import type { Counter } from "../engine.js";
import { type Plan, type UnitRange, unitsIn } from "../plan.js";
import type { Steps } from "../steps.js";
import type { RowMasks } from "./bits.js";

/** The most rows that are searched without a pause, which takes about a millisecond. */
const ROWS_PER_STEP = 8;

/**
 * The plan of the half-turn count. A unit is a choice of columns for the first two rows of the search, safe or not.
 * The first is in the left half, as the other solutions are the mirror images of these.
 */
export function turnPlan(n: number): Plan {
  const units = n === 1 ? 1 : (n >> 1) * n;
  return { units, shareBefore: (unit) => unit / units };
}

export function turnCounter(n: number): Counter {
  const search = new TwinSearch(n);
  return {
    *count(ranges: readonly UnitRange[]): Steps<bigint> {
      let sum = 0n;
      for (const unit of unitsIn(ranges)) sum += yield* search.countUnit(unit);
      return sum;
    },
    release(): void {},
  };
}

/**
 * Under a quarter-turn the queens come in fours. Number the rows of one half from the centre: four queens then take
 * two rows i < j of each half, and the diagonals at two distances from the centre, j − i and i + j + 1 (one more on an
 * odd board). So this pairs off the rows with no distance taken twice. It needs a few milliseconds at most.
 */
export function countQuarterTurn(n: number): bigint {
  const pairOff = (rows: number, taken: number): number => {
    if (rows === 0) return 1;
    const i = lowestBit(rows);
    const others = rows ^ (1 << i);
    let sum = 0;
    for (let left = others; left !== 0; left &= left - 1) {
      const j = lowestBit(left);
      const distances = (1 << (j - i)) | (1 << (i + j + 1 + (n % 2)));
      // The four queens may also stand as their mirror image, on the same lines.
      if ((distances & taken) === 0) sum += 2 * pairOff(others ^ (1 << j), taken | distances);
    }
    return sum;
  };
  return BigInt(pairOff((1 << (n >> 1)) - 1, 0));
}

function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

class TwinSearch {
  private readonly n: number;

  constructor(n: number) {
    this.n = n;
  }

  *countUnit(unit: number): Steps<bigint> {
    const { n } = this;
    const open = (-1 >>> (32 - n)) & ~((n % 2) << (n >> 1));
    const sum = yield* this.countInSteps((n + 1) >> 1, [open, 0, 0], [Math.floor(unit / n), unit % n]);
    // The lone queen is her own mirror image.
    return n === 1 ? sum : 2n * sum;
  }

  private *countInSteps(row: number, masks: RowMasks, given: readonly number[]): Steps<bigint> {
    if (row === this.n || (given.length === 0 && this.n - row <= ROWS_PER_STEP)) {
      yield;
      return BigInt(this.countFrom(row, masks));
    }
    let sum = 0n;
    const allowed = given.length > 0 ? 1 << given[0] : -1;
    for (let free = this.freeSquares(row, masks) & allowed; free !== 0; free &= free - 1) {
      sum += yield* this.countInSteps(row + 1, this.place(row, free & -free, masks), given.slice(1));
    }
    return sum;
  }

  private countFrom(row: number, masks: RowMasks): number {
    if (row === this.n) return 1;
    let sum = 0;
    for (let free = this.freeSquares(row, masks); free !== 0; free &= free - 1) {
      sum += this.countFrom(row + 1, this.place(row, free & -free, masks));
    }
    return sum;
  }

  /** On a long diagonal a queen would attack her twin. */
  private freeSquares(row: number, masks: RowMasks): number {
    return masks[0] & ~(masks[1] | masks[2] | (1 << row) | (1 << (this.n - 1 - row)));
  }

  private place(row: number, queen: number, masks: RowMasks): RowMasks {
    const last = this.n - 1;
    const twin = 1 << (last - lowestBit(queen));
    const gap = 2 * row - last;
    return [
      masks[0] ^ queen ^ twin,
      (masks[1] | queen | (twin >>> gap)) >>> 1,
      (masks[2] | queen | (twin << gap)) << 1,
    ];
  }
}
