// Writes a comparison as text for the terminal: the answer, its times, its cost, the other gains, and then the details.

import {
  type Answer,
  type Comparison,
  type Machine,
  type Measurement,
  answersOf,
  busySentence,
  costNote,
  costSentences,
  dropSentence,
  gainOf,
  gainsOf,
  looseTime,
  nameOf,
  pairOf,
  remarksOf,
  roundsOf,
  sizesIn,
  timeOf,
  verdictOf,
} from "../../features/compare/index.js";
import { type Param, counted, say } from "../../text/index.js";
import { tableLines } from "../terminal/table.js";

const BAR_LENGTH = 20;
const BUDGET_ADVICE = "Choose a smaller n, or raise --budget.";
const SEARCHES = [
  "The simple search tries the squares one by one, and notes the attacks in arrays.",
  "The tuned search keeps the attacks on a whole row in the bits of one number.",
  "WASM is WebAssembly. A range says where the true figure probably lies.",
];

export function textReport(comparison: Comparison, { platform, cores }: Machine): string {
  const { wasm, results, threadResults = [], dropped, priceProblem } = comparison;
  const answers = answersOf(comparison);
  const costs = answers.flatMap(({ cost }) => cost ?? []);
  const gains = gainsOf(comparison);
  const setUp =
    "problem" in wasm
      ? wasm.problem
      : `The times leave out loading WASM (${say(looseTime(wasm.loadMs + wasm.compileMs))}).`;
  const paragraphs: (Param | undefined)[][] = [
    results.length > 0 ? answers.map(({ sentence }) => sentence) : ["Nothing was timed."],
    remarksOf(comparison),
    [busySentence(comparison)],
    section("Time to count all the solutions", barLines(answers)),
    section("What WASM costs", [
      ...costs.flatMap(({ table, sentence }) => [...textTable(table), say(sentence), ""]),
      ...(costs.length > 0 ? [say(costNote())] : []),
      ...(priceProblem ? [say(priceProblem)] : []),
    ]),
    section(
      "Other ways to go faster",
      gains.flatMap((gain) => [`${say(gainOf(gain))}: ${say(verdictOf(gain))}`, `  ${say(pairOf(gain))}`]),
    ),
    ...[results, threadResults].flatMap((some) =>
      sizesIn(some).map((n) => sizeTable(some.filter((result) => result.n === n))),
    ),
    dropped.map(dropSentence),
    [dropped.some(({ expectedSeconds }) => expectedSeconds !== null) ? BUDGET_ADVICE : undefined],
    results.length > 0 ? [...SEARCHES, ...costSentences(comparison), setUp] : [],
    [`${platform}, ${say(counted(cores, "core"))}.`],
  ];
  return paragraphs
    .map((lines) => lines.filter((line) => line !== undefined).map((line) => `${say(line)}\n`))
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join(""))
    .join("\n");
}

/** A heading with its lines set in under it, or nothing if there are no lines. */
function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [heading, ...lines.map((line) => line && `  ${line}`)];
}

function textTable(rows: readonly (readonly Param[])[]): string[] {
  const cells = rows.map((row) => row.map((cell) => say(cell)));
  return tableLines(cells, Infinity);
}

function barLines(answers: readonly Answer[]): string[] {
  const all = answers.flatMap(({ sides }) => sides);
  return textTable(
    all.map((side) => {
      const longest = Math.max(...all.filter(({ n }) => n === side.n).map(({ medianMs }) => medianMs));
      const bar = "█".repeat(Math.ceil((BAR_LENGTH * side.medianMs) / longest));
      return [`${say(nameOf(side))}, n = ${side.n}`, timeOf(side), bar];
    }),
  );
}

function sizeTable(results: readonly Measurement[]): string[] {
  const [{ n, count }] = results;
  const rows = results.map((result) => [result.engine, nameOf(result), timeOf(result)]);
  const heading = `n = ${n}: ${say(counted(count, "solution"))} in every run, ${say(roundsOf(results))}`;
  return section(heading, textTable(rows));
}
