import type { Board } from "../../board/index.js";
import { walkArrays } from "../../engines/backtrack/arrays.js";
import type { Cursor } from "../../engines/backtrack/walk.js";
import type { Steps } from "../../engines/steps.js";

/** The size of a subtree of the state tree, its top node included. */
export interface Branch {
  readonly nodes: number;
  readonly solutions: number;
}

/** The nodes between two pauses, which take a fraction of a millisecond. */
const NODES_PER_STEP = 4000;

export function* measureBranch(n: number, top: Board): Steps<Branch> {
  if (top.length === n) return { nodes: 1, solutions: 1 };
  let [nodes, solutions] = [1, 0];
  for (let cursor: Cursor = [...top, 0]; ;) {
    const request = { n, cursor, floor: top.length, goal: n, budget: NODES_PER_STEP, wanted: 0 };
    const result = walkArrays(request, (free) => {
      if (free < n) nodes++;
      return false;
    });
    solutions += result.found;
    if (!result.cursor) return { nodes, solutions };
    cursor = result.cursor;
    yield;
  }
}
