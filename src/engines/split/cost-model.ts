// Estimates of time and memory. They steer the choice of join, progress and scheduling, never a sum.

import { setsIn, sizeOf } from "../../board/index.js";
import type { OpenBoard } from "./constrained/open-board.js";
import { type ClassSizes, type Stripe, pFamiliesOf, qFamiliesOf } from "./layers.js";
import { MAX_SUMMANDS } from "./plain/runs.js";

/** A table's cost against its share of the columns. It is below 1, as the lists shrink less than the table. */
const COLUMNS_POWER = 0.9;

/** A queen attacks about so many squares of another row along her diagonals. */
const CLASHING_SQUARES = 1.35;

/** The joins break even at one pair a cell for ten queens, and at so many times more with each further queen. */
const BREAK_EVEN_GROWTH = 3.3;

const MAX_DENSE_P = 8;

/** Whether so many of a colour's pairs fit that counting bits beats visiting them. */
export function isDense(n: number, sizes: ClassSizes): boolean {
  const { q, p } = sizes;
  return canBeDense(sizes) && (p < 5 || pairsInCell(n, sizes) >= BREAK_EVEN_GROWTH ** (q + p - 10));
}

/** The dense join does not check its cells, so it takes only classes that cannot fill one. */
export function canBeDense({ q, p }: ClassSizes): boolean {
  return p <= MAX_DENSE_P && MAX_SUMMANDS * factorial(q) * factorial(p) < 2 ** 32;
}

/** Fitted to tables of n = 20 to 28: each two queens clash more often as the colour fills the board. */
function pairsInCell(n: number, { q, p }: ClassSizes): number {
  const queens = q + p;
  const clashing = (1.65 + (3.75 * queens) / n) / n;
  return factorial(q) * factorial(p) * Math.exp((-clashing * queens * (queens - 1)) / 2);
}

export function factorial(k: number): number {
  return k < 2 ? 1 : k * factorial(k - 1);
}

/** About how many placements a class has on `size` rows: in all its `width` columns, or on so many sets of them. */
export function roughPlacements(size: number, width: number, sets?: number): number {
  let placements = sets ?? 1;
  for (let row = 0; row < size; row++) {
    placements *= (sets === undefined ? width - row : row + 1) * Math.max(0.5, 1 - CLASHING_SQUARES / width) ** row;
  }
  return placements;
}

/** About how many nodes the search for them has. */
export function roughNodes(size: number, width: number): number {
  let nodes = 1;
  for (let rows = 1; rows <= size; rows++) nodes += roughPlacements(rows, width);
  return nodes;
}

/** The cost of one row choice of the stripe. With all columns it is 1, in every layer of a board. */
export function choiceCost(stripe: Stripe): number {
  const { qFamilies, pFamilies } = stripe.layer;
  const columns = setsIn(qFamiliesOf(stripe)) * setsIn(pFamiliesOf(stripe));
  return (columns / (setsIn(qFamilies) * setsIn(pFamilies))) ** COLUMNS_POWER;
}

/** One thread's time for a plain board. An odd one shares fewer tables between choices, so it costs more. */
export function plainSeconds(n: number): number {
  return upkeepSeconds(n) + joinSeconds(n) * (n % 2 === 1 ? 1.7 : 1);
}

/** Closed squares take away all symmetry and sharing, but shorten the lists. */
export function openSeconds({ rows, squares }: OpenBoard): number {
  const size = sizeOf(rows);
  const open = squares.reduce((sum, set, row) => sum + ((rows >> row) & 1) * sizeOf(set), 0);
  return 3 * upkeepSeconds(size) + 11 * joinSeconds(size) * (open / Math.max(1, size * size)) ** (size / 3);
}

function upkeepSeconds(n: number): number {
  return 0.003 * 2 ** (n - 12);
}

function joinSeconds(n: number): number {
  return 18 * (5.9 * 1.013 ** (n - 20)) ** (n - 20);
}

/** A worker's memory grows with the lists, until they are made in parts. */
export function plainBytes(n: number): number {
  return Math.min(2 ** 30, 2 ** 26 * 1.75 ** (n - 21));
}

/** With no symmetry, the tables are as large as those of a plain board two sizes up. */
export function openBytes(openRows: number): number {
  return plainBytes(openRows + 2);
}
