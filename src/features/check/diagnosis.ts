// The cause that all of a list's faults fit, if there is one.

import type { Entry } from "./notations/reader.js";

export type Cause =
  "columns" | "rising-diagonals" | "falling-diagonals" | "distant-rows" | "all-alike" | "missing-column";

const KINDS = ["columns", "rising-diagonals", "falling-diagonals"] as const;

/** What the invalid boards have in common. */
export class Symptoms {
  private readonly kinds = new Set<Cause>();
  private hasNearClash = false;
  /** A board that is not one queen in each row has no clash to blame. */
  private hasOtherFault = false;

  /** `clashing` has the columns of a board whose only fault is its clashes. */
  note(clashing?: Uint32Array): void {
    if (!clashing) this.hasOtherFault = true;
    if (this.hasOtherFault || (this.hasNearClash && this.kinds.size > 1)) return;
    const n = clashing!.length;
    for (const [kind, slope] of [0, 1, -1].entries()) {
      const lastRow = new Int32Array(3 * n).fill(-1);
      for (const [row, column] of clashing!.entries()) {
        const line = n + column + slope * row;
        if (lastRow[line] >= 0) this.kinds.add(KINDS[kind]);
        this.hasNearClash ||= row > 0 && lastRow[line] === row - 1;
        lastRow[line] = row;
      }
    }
  }

  get causes(): Cause[] {
    if (this.hasOtherFault || this.kinds.size === 0) return [];
    return [...(this.kinds.size === 1 ? this.kinds : []), ...(this.hasNearClash ? [] : (["distant-rows"] as const))];
  }
}

export function isSameEntry(a: Entry, b: Entry): boolean {
  const isSame = (one?: ArrayLike<number>, other?: ArrayLike<number>): boolean =>
    one?.length === other?.length &&
    (!one || Array.prototype.every.call(one, (value, index) => Object.is(value, other![index])));
  return a.flaw?.key === b.flaw?.key && isSame(a.columns, b.columns) && isSame(a.rows, b.rows);
}
