// Times the row set of n = 29 whose count is known, and holds a random row set of each large size against a plain search.

import { Random } from "../../dist/board/index.js";
import { StripeCounter } from "../../dist/engines/split/plain/split-counter.js";
import { rowSetCounter } from "../../dist/engines/split/row-set/row-set-counter.js";
import { RowSetPlan } from "../../dist/engines/split/row-set/row-set-plan.js";
import { finish } from "../../dist/engines/steps.js";
import { plainRowSetCount } from "../../test/support/plain.js";
import { ROW_SETS } from "../../test/support/published.js";
import { newKernel } from "../tools/kernel.js";
import { runProcess, watchedQueens } from "../tools/processes.js";
import { mebibytes, row, time } from "../tools/report.js";
import { sized } from "../tools/scale.js";

export const title = "row sets of n = 25 to 30";

const SIZES = sized([25, 26, 27, 28, 29, 30], [13, 14]);
/** The plain search takes about a minute for a whole row set of this size, and four times as long with each further one. */
const MAX_WHOLE_SIZE = sized(26, 13);
const TIMED_SIZE = sized(29, 12);
const THREADS = 2;

export async function run({ sizes = SIZES }) {
  for (const n of sizes) {
    const rowSet = randomRowSet(n);
    const { computed, plain, what } = n <= MAX_WHOLE_SIZE ? whole(n, rowSet) : someColumns(n, rowSet);
    if (computed !== plain) throw new Error(`n = ${n}: the kernel gives ${computed}, and the plain search ${plain}.`);
    if (computed === 0n) throw new Error(`n = ${n}: the sample has no solutions, so it shows nothing.`);
    row(`n = ${n}, row set ${rowSet.toString(16)}`, computed, String, { note: `${what} agrees with the plain search` });
  }
  if (sizes === SIZES) await timeKnown();
}

/** It has half of the rows or a few more, as the row sets with the most solutions do. Each run draws the same. */
function randomRowSet(n) {
  const random = new Random(n);
  const rowsOf = (count, among) => random.subset(count, BigInt(among)).reduce((set, at) => set + 4 ** Number(at), 0);
  const odds = Math.ceil((n - (n % 2)) / 4);
  return rowsOf(odds + (n % 2), Math.ceil(n / 2)) + 2 * rowsOf(odds, Math.floor(n / 2));
}

function whole(n, rowSet) {
  const plan = new RowSetPlan(n, rowSet);
  const computed = finish(rowSetCounter(plan, newKernel()).count([{ from: 0, to: plan.units }]));
  return { computed, plain: plainRowSetCount(n, rowSet), what: "all of it" };
}

/** The middle unit's even columns, with one family of the odd ones. */
function someColumns(n, rowSet) {
  const plan = new RowSetPlan(n, rowSet);
  const { stripe, choice } = plan.unit(plan.units >> 1);
  const { pFamilies } = plan.layer;
  const sets = [stripe.layer.qFamilies[0], pFamilies[pFamilies.length >> 1]];
  const counter = new StripeCounter(newKernel(), { ...stripe, layer: { ...stripe.layer, pFamilies: [sets[1]] } });
  const what = `the sum over ${sets[0].length * sets[1].length} sets of columns`;
  return { computed: finish(counter.count([choice])), plain: plainRowSetCount(n, rowSet, sets), what };
}

async function timeKnown() {
  const [n, hex, count] = ROW_SETS.find(([size]) => size === TIMED_SIZE);
  const command = watchedQueens("count", n, "--row-set", hex, "--threads", THREADS, "--no-checkpoint", "--json");
  const { seconds, output, peakBytes } = await runProcess(command);
  const result = JSON.parse(output);
  if (result.count !== String(count)) throw new Error(`The row set ${hex} has ${count} solutions, but got: ${output}`);
  row(`n = ${n}, row set ${hex} on ${THREADS} threads`, seconds, time, { max: 180, note: `${count}, as known` });
  const note = `${mebibytes(peakBytes)} in the whole process`;
  row("WASM memory of a worker", result.memoryBytes, mebibytes, { max: 2 ** 30, note });
}
