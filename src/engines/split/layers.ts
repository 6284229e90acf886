// Divides the solutions of a plain board into layers, and the layers into stripes. docs/colour-split.md has the method.
// The code cuts a count with these words, from the largest piece to the smallest:
//
//   layer        the solutions whose first colour has a given number of queens
//   stripe       the part of a layer with a given highest family among its rows
//   tile         the row choices of a stripe whose P rows are of one family
//   unit         about 2n row choices of a tile
//   row choice   one way to share the rows between the colours
//   term         the product of one cell of each colour's table
//
// A half-set is the even lines of a set of rows or columns, or its odd lines. A family is the half-sets that rotation
// and reversal turn into each other. Families are numbered, and a family's number is its rank.

import { type Family, familiesOf } from "../../board/index.js";

/** The queens of one colour: Q stands on even columns, and P on odd ones. */
export interface ClassSizes {
  readonly q: number;
  readonly p: number;
}

/**
 * The solutions whose first colour has a given number of queens. For odd n the first colour is
 * white; for even n it is the colour with more queens, or either one in a balanced layer.
 */
export interface Layer {
  readonly n: number;
  /** How many even lines the board has, and how many odd ones. */
  readonly evens: number;
  readonly odds: number;
  readonly colours: readonly [first: ClassSizes, second: ClassSizes];
  readonly balanced: boolean;
  /** The half-sets that the first colour's Q may take as rows or as columns, and those for its P. */
  readonly qFamilies: readonly Family[];
  readonly pFamilies: readonly Family[];
}

/**
 * The most queens in P that the joins take. With 15, one colour would hold all 30 queens of the largest board. It has
 * only 29 diagonals in one direction, so no solution is left out.
 */
export const MAX_P_QUEENS = 14;

export function layersOf(n: number): Layer[] {
  const evens = (n + 1) >> 1;
  const odds = n >> 1;
  const layers: Layer[] = [];
  for (let p = n % 2 === 1 ? 0 : Math.ceil(odds / 2); p <= Math.min(odds, MAX_P_QUEENS); p++) {
    const q = p + (n % 2);
    const balanced = 4 * p === n;
    layers.push({
      n,
      evens,
      odds,
      colours: [
        { q, p },
        { q: evens - q, p: odds - p },
      ],
      balanced,
      qFamilies: familiesOf(evens, q, balanced),
      pFamilies: familiesOf(odds, p, balanced),
    });
  }
  return layers;
}

/**
 * The part of a layer where the highest family among the rows is `rank`. Transposing a board swaps
 * its rows and columns, so a stripe needs no columns of a higher family.
 */
export interface Stripe {
  readonly layer: Layer;
  readonly rank: number;
}

/** The families that go with the stripe's own as P's half. Only for even n do the halves compare. */
export function pFamiliesOf({ layer, rank }: Stripe): readonly Family[] {
  return layer.n % 2 === 1 ? layer.pFamilies : layer.pFamilies.slice(0, rank + 1);
}

export function qFamiliesOf({ layer, rank }: Stripe): readonly Family[] {
  return layer.qFamilies.slice(0, rank + 1);
}
