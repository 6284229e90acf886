import type { Layer, Stripe } from "./layers.js";
import { type Family, fullSet, half, interleaved, reversed, rotated } from "./line-sets.js";

/** The rows that one colour holds. Its squares are those where (row + column) % 2 is `parity`. */
export interface ColourRows {
  readonly rows: number;
  readonly parity: number;
}

/** The first colour's rows, and how many such choices they stand for by symmetry. */
export interface RowChoice extends ColourRows {
  readonly weight: number;
}

/** The choices whose Q rows are of the stripe's family, and whose P rows are of `pFamily`. */
export interface Tile {
  readonly stripe: Stripe;
  readonly pFamily: Family;
}

export function otherColour(n: number, { rows, parity }: ColourRows): ColourRows {
  return { rows: rows ^ fullSet(n), parity: 1 - parity };
}

/**
 * One choice for each symmetry class of the tile. They come in chains, each choice the last one
 * moved down the board, so that one colour mostly keeps its shape and its table serves again.
 */
export function rowChoicesOf({ stripe: { layer, rank }, pFamily }: Tile): RowChoice[] {
  const choices: RowChoice[] = [];
  const covered = new Set<number>();
  const addChain = (start: ColourRows): void => {
    for (let choice = start; !covered.has(keyOf(choice)); choice = movedDown(layer, choice)) {
      const images = new Set(imagesOf(layer, choice).map(keyOf));
      for (const image of images) covered.add(image);
      // A balanced solution is met twice, once with each colour as the first.
      choices.push({ ...choice, weight: layer.balanced ? images.size / 2 : images.size });
    }
  };
  for (const qRows of layer.qFamilies[rank]) {
    // For even n a chain takes in the choices of parity 1 as well.
    for (const pRows of pFamily) addChain({ rows: interleaved(qRows, pRows), parity: 0 });
  }
  return choices;
}

/** About as many as `rowChoicesOf` gives, without making them. */
export function approximateChoices({ stripe: { layer, rank }, pFamily }: Tile): number {
  const qFamily = layer.qFamilies[rank];
  const pairs = qFamily.length * pFamily.length;
  if (layer.n % 2 === 1) return pairs / 2;
  return pairs / (qFamily[0] === pFamily[0] ? 2 : 1) / (layer.balanced ? 2 : 1);
}

function keyOf({ rows, parity }: ColourRows): number {
  return rows * 2 + parity;
}

/** On an odd board the first colour must stay white, so it moves two rows: one in each half. */
function movedDown({ n, evens, odds }: Layer, { rows, parity }: ColourRows): ColourRows {
  if (n % 2 === 0) return { rows: rotated(rows, n), parity: 1 - parity };
  return { rows: interleaved(rotated(half(rows, 0), evens), rotated(half(rows, 1), odds)), parity };
}

/** The choice under the board's two reflections, which on an even board also swap the colours. */
function imagesOf({ n, balanced }: Layer, choice: ColourRows): ColourRows[] {
  const rowSets = [choice.rows, reversed(choice.rows, n)];
  if (n % 2 === 1) return rowSets.map((rows) => ({ rows, parity: 0 }));
  const images = rowSets.flatMap((rows) => [0, 1].map((parity) => ({ rows, parity })));
  return balanced ? images.flatMap((image) => [image, otherColour(n, image)]) : images;
}
