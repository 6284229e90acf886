// Sizes that are too large to count here: samples are checked against a plain search, and timed.

import { finish } from "../../dist/engines/steps.js";
import { shareOf } from "../../dist/engines/plan.js";
import { ColourTable } from "../../dist/engines/split/plain/colour-table.js";
import { columnTermsOf } from "../../dist/engines/split/plain/column-terms.js";
import { roughPlacements } from "../../dist/engines/split/placements.js";
import { layersOf } from "../../dist/engines/split/layers.js";
import { otherColour, rowChoicesOf } from "../../dist/engines/split/plain/row-choices.js";
import { StripeCounter } from "../../dist/engines/split/plain/split-counter.js";
import { TilePlan, sliceOf } from "../../dist/engines/split/plain/tile-plan.js";
import { say } from "../../dist/text/message.js";
import { roughTime } from "../../dist/text/words.js";
import { plainProduct, plainUnitSum } from "../../test/support/plain.js";
import { newKernel } from "../tools/kernel.js";
import { mebibytes, row } from "../tools/report.js";
import { sized } from "../tools/scale.js";

export const title = "n = 23 to 30, from samples";

const SIZES = sized([23, 24, 25, 26, 27, 28, 29, 30], [13]);
const TIMED_UNITS = 8;
/** A timed unit is cut short after this long, and scaled up. */
const SECONDS_PER_UNIT = 4;
const SECONDS_PER_CHECK = 90;
/** One table of more pairs takes many minutes to fill. */
const MAX_CHECKED_PAIRS = 2e15;
/** The plain search takes up to minutes for one product of a colour with most of the queens. */
const LAYER_LIMITS = { products: 20, seconds: 10 };

export function run({ sizes = SIZES }) {
  for (const n of sizes) {
    const kernel = newKernel();
    const plan = new TilePlan(n);
    const seconds = estimate(plan, kernel);
    const layers = layersOf(n).filter(isAffordable);
    const products = layers.flatMap((layer) => checkCells(layer, kernel));
    const checked = `${products.length} products (${products.filter(Boolean).length} above 0) in ${layers.length} of ${layersOf(n).length} layers, and ${checkUnit(plan, kernel)} agree`;
    row(`n = ${n} on one thread`, seconds, (it) => say(roughTime(it)), {
      note: `${mebibytes(kernel.memory.buffer.byteLength)}; ${checked}`,
    });
  }
}

const isAffordable = ({ colours, evens, odds }) =>
  colours.every(({ q, p }) => roughPlacements(q, evens) * roughPlacements(p, odds) <= MAX_CHECKED_PAIRS);
const choicesOf = (unit) => sliceOf(rowChoicesOf(unit.tile), unit);
/** Spreads picks evenly over a list, the same in every run. */
const pick = (list, turn) => list[Math.floor((((turn + 1) * 0.618_033_988_7) % 1) * list.length)];

/** Times units at even steps through the plan's cost. */
function estimate(plan, kernel) {
  let sum = 0;
  for (let sample = 0, index = 0; sample < TIMED_UNITS; sample++) {
    while (plan.shareBefore(index + 1) < (sample + 0.5) / TIMED_UNITS) index++;
    sum += timeUnit(plan.unit(index), kernel) / shareOf(plan, { from: index, to: index + 1 });
  }
  return sum / TIMED_UNITS;
}

function timeUnit(unit, kernel) {
  const choices = choicesOf(unit);
  const counter = new StripeCounter(kernel, unit.tile.stripe);
  const start = performance.now();
  const elapsed = () => (performance.now() - start) / 1000;
  let done = 0;
  while (done < choices.length && (done < 4 || elapsed() < SECONDS_PER_UNIT)) finish(counter.count([choices[done++]]));
  counter.release();
  return (elapsed() * choices.length) / Math.max(1, done);
}

/** Fills the layer's largest tables, where the indexes are highest, and checks single products. */
function checkCells(layer, kernel) {
  const { n, qFamilies, pFamilies } = layer;
  const stripe = { layer, rank: qFamilies.length - 1 };
  const choice = pick(rowChoicesOf({ stripe, pFamily: pick(pFamilies, n) }), n);
  const { layouts } = columnTermsOf(stripe);
  const tables = layouts.map((layout, colour) => new ColourTable(kernel, layer, colour, layout));
  finish(tables[0].fill([choice]));
  finish(tables[1].fill([otherColour(n, choice)]));
  const spread = (set) => Number.parseInt(set.toString(2), 4);
  const products = [];
  const deadline = performance.now() + 1000 * LAYER_LIMITS.seconds;
  for (let turn = 0; turn < LAYER_LIMITS.products && performance.now() < deadline; turn++) {
    const columns = spread(pick(qFamilies.flat(), turn)) + 2 * spread(pick(pFamilies.flat(), 7 * turn));
    const cells = Uint32Array.of(layouts[0].cellOf(columns), layouts[1].cellOf(columns ^ (2 ** n - 1)));
    const terms = kernel.split.storeTerms(cells, tables[0].cells, tables[1].cells);
    const product = kernel.split.sumProducts(terms);
    kernel.memory.release(terms);
    products.push(agreed(product, plainProduct(n, choice, columns), n));
  }
  for (const table of tables) table.release();
  return products;
}

/** The plain search can afford only the last units, which have the fewest columns, and not always a whole one. */
function checkUnit(plan, kernel) {
  for (let index = plan.units - 1; ; index--) {
    const unit = plan.unit(index);
    const { stripe } = unit.tile;
    const choices = choicesOf(unit);
    const counter = new StripeCounter(kernel, stripe);
    const deadline = performance.now() + 1000 * SECONDS_PER_CHECK;
    let [sum, checked] = [0n, 0];
    while (checked < choices.length && performance.now() < deadline) {
      const choice = choices[checked++];
      sum += agreed(finish(counter.count([choice])), plainUnitSum(stripe, [choice]), stripe.layer.n);
    }
    counter.release();
    if (sum > 0n) return checked === choices.length ? "a unit" : `${checked} of a unit's ${choices.length} row choices`;
  }
}

function agreed(computed, plain, n) {
  if (computed !== plain) throw new Error(`n = ${n}: the kernel gives ${computed}, and the plain search ${plain}.`);
  return computed;
}
