// How a set of solutions stands to all of them.

import { type Board, SYMMETRIES, type Symmetry, imageMaker } from "../../board/index.js";
import { type Cursor, MAX_WANTED, STEPS_PER_CALL, type Walk } from "../../engines/backtrack/walk.js";
import type { Steps } from "../../engines/steps.js";
import type { BoardSet } from "./board-set.js";

export interface Coverage {
  /** The first solution that the set lacks. */
  readonly firstMissing?: Board;
  /** If no two boards are of one class: the solutions in their classes. */
  readonly byClasses?: number;
  /** If the boards keep to one side of a mirror: how many they are with their images. */
  readonly byMirror?: number;
}

const BOARDS_PER_STEP = 4096;

export function* coverageOf(boards: BoardSet, n: number, walk: Walk): Steps<Coverage> {
  const firstMissing = yield* firstOutside(boards, n, walk);
  if (!firstMissing) return {};
  const [leftRight, topBottom] = SYMMETRIES.filter(
    ({ transposed, flipped, mirrored }) => !transposed && flipped !== mirrored,
  );
  // A program that halves an odd board keeps the middle line whole.
  const middle = (n - 1) / 2;
  return {
    firstMissing,
    byClasses: yield* withImages(boards, n, SYMMETRIES.slice(1), () => false),
    byMirror:
      (yield* withImages(boards, n, [leftRight], (board) => board[0] === middle)) ??
      (yield* withImages(boards, n, [topBottom], (board) => board[middle] === 0)),
  };
}

function* firstOutside(boards: BoardSet, n: number, walk: Walk): Steps<Board | undefined> {
  for (let cursor: Cursor | null = [0], wanted = 1; cursor; wanted = Math.min(2 * wanted, MAX_WANTED)) {
    const result = walk({ n, cursor, floor: 0, goal: n, budget: STEPS_PER_CALL, wanted });
    for (let start = 0; start < result.boards.length; start += n) {
      const board = result.boards.subarray(start, start + n);
      if (!boards.has(board)) return [...board];
    }
    cursor = result.cursor;
    yield;
  }
  return undefined;
}

/** How many the boards are with their images; undefined if one board is another's image, unless it `mayPair`. */
function* withImages(
  boards: BoardSet,
  n: number,
  symmetries: readonly Symmetry[],
  mayPair: (board: ArrayLike<number>) => boolean,
): Steps<number | undefined> {
  const imageOf = imageMaker(n);
  let total = 0;
  for (let index = 0; index < boards.size; index++) {
    const board = boards.at(index);
    let standsFor = symmetries.length + 1;
    let unchanged = 1;
    for (const symmetry of symmetries) {
      const image = imageOf(board, symmetry);
      if (!boards.has(image)) continue;
      if (image.every((column, row) => column === board[row])) unchanged++;
      else if (mayPair(board)) standsFor--;
      else return undefined;
    }
    total += standsFor / unchanged;
    if (index % BOARDS_PER_STEP === 0) yield;
  }
  return total;
}
