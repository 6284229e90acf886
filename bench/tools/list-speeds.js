// Prints the boards a second that one thread searches for, and that it writes. Run: list-speeds.js N FORMAT

import { readFileSync } from "node:fs";
import { Kernel } from "../../dist/engines/wasm/kernel.js";
import { listingDepth } from "../../dist/engines/backtrack/listing.js";
import { NO_BUDGET } from "../../dist/engines/backtrack/walk.js";
import { ListWriter } from "../../dist/formats/list-writer.js";
import { formatNamed } from "../../dist/formats/registry.js";
import { medians, timed } from "./rounds.js";

/** About one task's worth. */
const PREFIXES = 32;
const ROUNDS = 31;
/** Most numbers of a long list have at least seven digits. */
const FIRST_NUMBER = 1_000_000n;

const n = Number(process.argv[2]);
const depth = listingDepth(n);
const kernel = new Kernel(new WebAssembly.Module(readFileSync(new URL("../../dist/queens.wasm", import.meta.url))));
// A quarter of the way along the top row, solutions are about as dense as on the whole.
const walk = { n, cursor: [Math.floor(n / 4)], floor: 0, goal: depth, budget: NO_BUDGET, wanted: PREFIXES };
const prefixes = { n, depth, count: PREFIXES, packed: kernel.backtrack.walkArraysSimd(walk).boards };
const boards = kernel.backtrack.listUnder(prefixes);
const writer = new ListWriter(formatNamed(process.argv[3]), n, FIRST_NUMBER);

const seconds = await medians(ROUNDS, {
  search: timed(() => kernel.backtrack.listUnder(prefixes)),
  writer: timed(() => Array.from(writer.write(boards))),
});
const count = boards.length / n;
console.log(JSON.stringify({ search: count / seconds.search, writer: count / seconds.writer }));
