// From a solution to its number: the sum of the branches to the left of its queens. Those of the top
// rows are tallied, and the rest are walked.

import { type Board, type Numbered, checkSolution, compareBoards, countBefore, mirror } from "../../../board/index.js";
import { roughlyBefore, safeColumns } from "./costs.js";
import type { SolutionIndex } from "./solution-index.js";

/** The numbers of solutions of one size. A board and its mirror image cost one search, or none with `near`. */
export function rank(index: SolutionIndex, boards: readonly Board[], near?: Numbered): Promise<bigint[]> {
  return index.evenWithoutWasm(() => findNumbers(index, boards, near));
}

async function findNumbers(index: SolutionIndex, boards: readonly Board[], near?: Numbered): Promise<bigint[]> {
  boards.forEach(checkSolution);
  index.expect(rankCost(index, boards, near));
  const total = boards.some(isInSecondHalf) ? await index.total() : 0n;
  const acrossTheHalf = (board: Board, number: bigint): bigint =>
    isInSecondHalf(board) ? total + 1n - number : number;
  const numbers = new Map<string, bigint>();
  if (near && isOfUse(near, boards)) numbers.set(keyOf(near.board), acrossTheHalf(near.board, near.number));
  for (const board of toSearch(boards, near)) numbers.set(keyOf(board), await search(index, board));
  return boards.map((board) => acrossTheHalf(board, numbers.get(keyOf(board))!));
}

/** One thread's seconds for `rank`. */
export function rankCost(index: SolutionIndex, boards: readonly Board[], near?: Numbered): number {
  const routes = toSearch(boards, near).map((board) => routeTo(index, board));
  let cost = boards.some(isInSecondHalf) ? index.totalCost() : 0;
  if (routes.some(({ tallied }) => tallied.includes(0))) cost += index.tallyCost(0);
  for (const { tallied, walked } of routes) {
    cost += index.walkCost(walked);
    for (const row of tallied) cost += row === 0 ? 0 : index.tallyCost(row);
  }
  return cost;
}

function isInSecondHalf(board: Board): boolean {
  return compareBoards(board, mirror(board)) > 0;
}

function inFirstHalf(board: Board): Board {
  return isInSecondHalf(board) ? mirror(board) : board;
}

/** The same for a board and its mirror image. */
function keyOf(board: Board): string {
  return inFirstHalf(board).join();
}

function isOfUse(near: Numbered, boards: readonly Board[]): boolean {
  return boards.some((board) => compareBoards(board, near.board) === 0);
}

function toSearch(boards: readonly Board[], near?: Numbered): Board[] {
  const wanted = new Map(boards.map((board) => [keyOf(board), inFirstHalf(board)]));
  if (near && isOfUse(near, boards)) wanted.delete(keyOf(near.board));
  return [...wanted.values()];
}

interface Route {
  readonly tallied: readonly number[];
  /** The walk starts under this many of the board's rows, and meets about `walked` solutions. */
  readonly rows: number;
  readonly walked: number;
}

function routeTo(index: SolutionIndex, board: Board): Route {
  const tallied: number[] = [];
  for (let rows = 0; ; rows++) {
    const walked = roughlyBefore(board, rows) + 1;
    if (rows === board.length - 1) return { tallied, rows, walked };
    if (safeColumns(board.length, board.slice(0, rows))[0] === board[rows]) continue;
    if (index.tallyCost(rows) >= index.walkCost(walked)) return { tallied, rows, walked };
    tallied.push(rows);
  }
}

async function search(index: SolutionIndex, board: Board): Promise<bigint> {
  const { tallied, rows, walked } = routeTo(index, board);
  let number = 1n;
  for (const row of tallied) {
    const sums = await index.tally(board.slice(0, row), board[row]);
    for (const sum of sums.slice(0, board[row])) number += sum;
  }
  for await (const boards of index.walk([...board.slice(0, rows), 0], walked)) {
    const before = countBefore(boards, board);
    number += BigInt(before);
    if (before < boards.length / board.length) break;
  }
  return number;
}
