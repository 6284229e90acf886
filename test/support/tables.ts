import { finish } from "../../src/engines/steps.js";
import { ColourTable } from "../../src/engines/split/plain/colour-table.js";
import { layersOf } from "../../src/engines/split/layers.js";
import { otherColour, rowChoicesOf } from "../../src/engines/split/plain/row-choices.js";
import { layoutsOf } from "../../src/engines/split/plain/table-layout.js";

const middleOf = (list) => list[list.length >> 1];

/**
 * One colour's table, for rows from the middle of the layer whose first colour has `p` queens in P.
 * Its columns are "all", or "few" with one family on each side, or "all of P" with one family of Q.
 */
export function sampleTable(n, p, colour, columns = "all", overhang = 0) {
  const whole = layersOf(n).find(({ colours }) => colours[0].p === p);
  const { qFamilies, pFamilies } = whole;
  const tile = { stripe: { layer: whole, rank: qFamilies.length >> 1 }, pFamily: pFamilies[pFamilies.length >> 2] };
  const choice = middleOf(rowChoicesOf(tile));
  const layer = {
    ...whole,
    qFamilies: columns === "all" ? qFamilies : [middleOf(qFamilies)],
    pFamilies: columns === "few" ? [middleOf(pFamilies)] : pFamilies,
  };
  const [qSets, pSets] = [layer.qFamilies.flat(), layer.pFamilies.flat()];
  const spread = (set) => Number.parseInt(set.toString(2), 4);
  const flipped = colour === 0 ? 0 : 2 ** n - 1;
  return {
    layer,
    colour,
    rows: colour === 0 ? choice : otherColour(n, choice),
    layout: layoutsOf(layer, qSets, pSets, [overhang, overhang])[colour],
    columnSets: qSets.flatMap((q) => pSets.map((set) => (spread(q) + 2 * spread(set)) ^ flipped)),
  };
}

/** The table's counts, in the order of `columnSets`. */
export function cpuCells(kernel, { layer, colour, rows, layout, columnSets }, changes = {}) {
  const table = new ColourTable(kernel, layer, colour, layout, changes);
  finish(table.fill([rows]));
  const one = kernel.memory.store(Uint32Array.of(1));
  const cells = columnSets.map((columns) => {
    const term = kernel.split.storeTerms(Uint32Array.of(layout.cellOf(columns), 0), table.cells, one);
    const count = Number(kernel.split.sumProducts(term));
    kernel.memory.release(term);
    return count;
  });
  kernel.memory.release(one);
  table.release();
  return cells;
}
