import { Random, isCompletion } from "../../dist/board/index.js";
import { flatten } from "../../dist/engines/completion/solvers.js";
import { weightCounter } from "../../dist/engines/sampling/weight-counter.js";
import { intervalOf } from "../../dist/engines/sampling/weights.js";
import { finish } from "../../dist/engines/steps.js";
import { COUNTS } from "../../test/support/published.js";
import { approximate, count } from "../../dist/library/index.js";
import { newKernel } from "../tools/kernel.js";
import { queens, runProcess, watchedQueens } from "../tools/processes.js";
import { mebibytes, percent, row, time, times } from "../tools/report.js";
import { sized } from "../tools/scale.js";

export const title = "count --approximate on two threads, its intervals' honesty, and solve --limit";

/** The last is as reported by github.com/peterallenwebb/pnqueens. */
const SECONDS = sized(5, 0.2);
const SIZES = sized(
  Array.from({ length: 14 }, (_, index) => 16 + index),
  [10],
);
/** The samples of a short run, and how many seeds run it for each puzzle. */
const SHORT_RUNS = sized(
  [
    [16, 200],
    [150, 200],
  ],
  [[16, 5]],
);
const WHOLE_RUNS = sized(4, 1);
/** Enough for a plain board to come within 1%. A tight puzzle would take all the time that it is given. */
const WHOLE_RUN_SECONDS = sized(1, 0.2);
const [SOLVED_SIZE, BOARDS] = sized([1000, 1000], [100, 10]);

const plusOrMinus = (factor) => `±${(100 * (factor - 1)).toFixed(2)}%`;
const holds = ({ lowLog10, highLog10 }, log10) => lowLog10 <= log10 && log10 <= highLog10;
const shareOf = (results) => results.filter(Boolean).length / results.length;

export async function run() {
  await width(sized(29, 12), plusOrMinus, 1.01);
  await width(sized(100, 20), plusOrMinus, 1.04);
  await width(sized(1000, 40), times, 2);
  const boards = SIZES.map((n) => ({ puzzle: { n }, log10: Math.log10(Number(COUNTS[n])) }));
  await coverage("published sizes", boards);
  await coverage("counted puzzles", await countedPuzzles());
  await manySolutions();
}

async function width(n, show, max) {
  const { seconds, output } = await runProcess(
    queens("count", n, "--approximate", "--seconds", SECONDS, "--threads", 2, "--json"),
  );
  const { log10, highLog10, samples } = JSON.parse(output);
  const note = `10^${log10.toFixed(3)}, from ${samples} samples in ${time(seconds)}`;
  row(`n = ${n}, the 95% interval`, 10 ** (highLog10 - log10), show, { max, note });
}

/** From loose to so tight that most samples find nothing. */
async function countedPuzzles() {
  const random = new Random(1);
  const blocked = (n, share) => ({
    n,
    blocks: Array.from({ length: n * n }, (_, square) => [Math.floor(square / n), square % n]).filter(
      () => random.below(100) < 100 * share,
    ),
  });
  const puzzles = sized(
    [
      blocked(15, 0.1),
      blocked(18, 0.4),
      blocked(22, 0.6),
      blocked(26, 0.7),
      { n: 20, queens: [0, 1, 2, 3].map((y) => [y, 2 * y + 1]) },
      { n: 16, diagonals: [12, 13, 14, 15].map((value) => [value, value % 2]) },
    ],
    [blocked(12, 0.1)],
  );
  const counted = [];
  for (const puzzle of puzzles) counted.push({ puzzle, log10: Math.log10(Number(await count(puzzle))) });
  return counted;
}

/** Short runs are where an interval is most likely to mislead. Whole runs also try the rule that ends them. */
async function coverage(name, cases) {
  const kernel = newKernel();
  for (const [samples, seeds] of SHORT_RUNS) {
    const shares = cases.map(({ puzzle, log10 }) =>
      shareOf(shortIntervals(kernel, puzzle, samples, seeds).map((interval) => holds(interval, log10))),
    );
    const note = `the lowest of ${cases.length}, with ${seeds} seeds each; the highest is ${percent(Math.max(...shares))}`;
    row(`${name}, held by ${samples} samples`, Math.min(...shares), percent, { min: 0.9, note });
  }
  const results = [];
  for (const { puzzle, log10 } of cases) {
    for (let round = 0; round < WHOLE_RUNS; round++) {
      const approximation = await approximate(puzzle, {
        seconds: WHOLE_RUN_SECONDS,
        seed: results.length + 1,
        threads: 2,
      });
      results.push(holds(approximation, log10));
    }
  }
  row(`${name}, held by a whole run`, shareOf(results), percent, { min: 0.9, note: `of ${results.length} runs` });
}

/** A run in which no sample found a solution has no interval. */
function shortIntervals(kernel, puzzle, samples, runs) {
  const flat = flatten(puzzle);
  const all = Array.from({ length: runs }, (_, seed) => {
    const counter = weightCounter(kernel, flat, seed);
    const weights = finish(counter.count([{ from: 0, to: samples }]));
    counter.release();
    return weights;
  });
  return all.filter(({ sum }) => sum > 0).map(intervalOf);
}

async function manySolutions() {
  const solving = (limit) => watchedQueens("solve", SOLVED_SIZE, "--limit", limit, "--format", "columns");
  const { seconds, output, peakBytes } = await runProcess(solving(BOARDS));
  const lines = new Set(output.trimEnd().split("\n"));
  const isSolution = (line) => isCompletion({ n: SOLVED_SIZE }, Uint32Array.from(line.split(" ")));
  if (lines.size !== BOARDS || ![...lines].every(isSolution))
    throw new Error(`solve --limit did not print ${BOARDS} different solutions.`);
  row(`${BOARDS} solutions of n = ${SOLVED_SIZE}`, seconds, time, { max: 5, note: `${mebibytes(peakBytes)} at most` });
  // As arrays, the further boards would take 76 MiB.
  const few = await runProcess(solving(10 * BOARDS), null);
  const many = await runProcess(solving(30 * BOARDS), null);
  const note = `${mebibytes(few.peakBytes)} and ${mebibytes(many.peakBytes)}`;
  row(`memory for ${30 * BOARDS} against ${10 * BOARDS}`, many.peakBytes / few.peakBytes, times, { max: 1.25, note });
}
