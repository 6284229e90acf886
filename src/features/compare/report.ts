// Writes a comparison as JSON, CSV or Markdown.

import { type Param, VERSION, counted, message, say, textCell, toJson } from "../../text/index.js";
import { answersOf, busySentence, costNote, remarksOf } from "./answers.js";
import { timeOf } from "./figures.js";
import { findingsOf, sidesOf } from "./findings.js";
import type { Comparison } from "./measurement.js";
import { paybackOf } from "./price.js";
import { costSentences, gainOf, pairOf, verdictOf } from "./sentences.js";

/** Where the times were taken. */
export interface Machine {
  /** The browser's user agent, or the version of Node. */
  readonly platform: string;
  readonly cores: number;
  /** Browsers slow a hidden tab. */
  readonly tabWasHidden?: boolean;
}

export function jsonReport(comparison: Comparison, machine: Machine): string {
  const { wasm, dropped, priceProblem } = comparison;
  const findings = findingsOf(comparison);
  return toJson({
    ...machine,
    version: VERSION,
    ...comparison,
    wasm: "problem" in wasm ? { problem: say(wasm.problem) } : wasm,
    dropped: dropped.map((drop) => ({ ...drop, reason: drop.reason && say(drop.reason) })),
    priceProblem: priceProblem && say(priceProblem),
    findings,
    paybacks: findings.flatMap((finding) => paybackOf(finding, comparison) ?? []),
  });
}

export function csvReport(
  { results, dropped }: Comparison,
  { platform, cores, tabWasHidden = false }: Machine,
): string {
  const header = "n,engine,threads,count,median_ms,low_ms,high_ms,samples,platform,cores,tab_was_hidden,problem";
  const machine = [textCell(platform), cores, tabWasHidden];
  const rows = results.map(({ n, engine, threads, count, medianMs, lowMs, highMs, samplesMs }) => {
    const times = [medianMs, lowMs, highMs].map((ms) => Number(ms.toPrecision(4)));
    return [n, engine, threads, count, ...times, samplesMs.length, ...machine, ""].join();
  });
  // An entrant that went wrong keeps a row, which says how.
  for (const { n, engine, threads, reason } of dropped)
    if (reason) rows.push([n, engine, threads, "", "", "", "", 0, ...machine, textCell(say(reason))].join());
  return `${[header, ...rows].join("\n")}\n`;
}

/** A result to paste into a discussion. `inWords` chooses its language. */
export function markdownReport(
  comparison: Comparison,
  machine: Machine,
  link: string,
  inWords: (what: Param) => string,
): string {
  const { results, threadResults = [], priceProblem } = comparison;
  const table = ([headings, ...rows]: Param[][]): string =>
    [headings, headings.map(() => "---"), ...rows]
      .map((cells) => `| ${cells.map((cell) => inWords(cell)).join(" | ")} |`)
      .join("\n");
  const gains = findingsOf(comparison).map((finding) => {
    const atItsSize = [...results, ...threadResults].filter(({ n }) => n === finding.n);
    const times = sidesOf(finding, atItsSize)!
      .toReversed()
      .map((side) => inWords(timeOf(side)));
    return [gainOf(finding), verdictOf(finding), pairOf(finding), times.join(" / ")];
  });
  const headings = ["gain", "verdict", "pair", "times"].map((column) => message("compare_gain_column", { column }));
  const answers = answersOf(comparison);
  const costs = answers.flatMap(({ cost }) => cost ?? []);
  const busy = busySentence(comparison);
  const paragraphs = [
    ...answers.map(({ sentence }) => inWords(sentence)),
    ...remarksOf(comparison).map((remark) => inWords(remark)),
    ...(busy ? [inWords(busy)] : []),
    ...(machine.tabWasHidden ? [inWords(message("compare_hidden_tab"))] : []),
    ...(gains.length > 0 ? [table([headings, ...gains])] : []),
    ...costs.flatMap((cost) => [table(cost.table), inWords(cost.sentence)]),
    ...(costs.length > 0 ? [inWords(costNote())] : []),
    ...(priceProblem ? [inWords(priceProblem)] : []),
    ...costSentences(comparison).map((sentence) => inWords(sentence)),
    `Queens ${VERSION} · ${inWords(counted(machine.cores, "core"))} · \`${machine.platform.replaceAll("`", "'")}\``,
    `<${link}>`,
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
