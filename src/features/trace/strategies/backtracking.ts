// The A/B/C/H search: rows from the top, and every square of a row from the left.

import { isSafeBelow } from "../../../board/index.js";
import { shownSolution, shownSquare } from "../direction.js";
import type { Point } from "../search.js";
import { type Rule, topmost } from "../tree/frontier.js";
import { stepSentence } from "../tree/sentences.js";
import { countersOf, indexOf, isLast, queensOf, refusalOf, squareOf, startOf } from "../tree/step.js";
import { backward, forward, verdictOn } from "../tree/stepping.js";
import type { TreeSearch } from "../tree/tree-search.js";

export const BACKTRACKING: Rule = { looksAhead: false, choose: topmost };

export function backtracking(n: number): TreeSearch {
  return {
    n,
    indexOf,
    isLast,
    forward,
    backward,
    kind: "tree",
    rule: BACKTRACKING,
    start: startOf(n),
    firstIndex: 1,
    stepsPerSlice: 30_000,
    countersOf: (step) => ({ ...countersOf(step) }),
    sentenceOf: stepSentence,
    rowsOf: (path) => [...path.keys()],
    realStep(told) {
      const { event, path } = told;
      const isRight = path.every((column, row) => {
        const isSafe = isSafeBelow(path.slice(0, row), column);
        return row < path.length - 1 ? isSafe : event === "try" || isSafe === (event !== "reject");
      });
      return isRight ? (event === "reject" ? verdictOn(told) : told) : undefined;
    },
    sceneOf(step) {
      const { event, path } = step;
      const queens = queensOf(step).map((x, y): Point => [x, y]);
      if (event === "start" || event === "solution") return { event, queens };
      const { x, y } = squareOf(step);
      const attacker = refusalOf(step)?.attacker;
      const passed = Array.from({ length: x }, (_, earlier): Point => [earlier, y]);
      return {
        event,
        queens,
        at: [x, y],
        passed,
        other: attacker === undefined ? undefined : [path[attacker], attacker],
      };
    },
    eventOf(step, by) {
      const { event, path, solutions } = step;
      const { x, y } = squareOf(step);
      const [row, column] = shownSquare(by, x, y);
      if (event === "solution")
        return { event, row, column, number: String(solutions), columns: shownSolution(by, path) };
      const refusal = refusalOf(step);
      return refusal ? { event, row, column, array: refusal.array, cell: refusal.cell } : { event, row, column };
    },
  };
}
