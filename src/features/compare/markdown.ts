import { type Param, VERSION, counted, exactTime, message } from "../../text/index.js";
import type { Comparison } from "./comparison.js";
import { findingsOf, sidesOf } from "./findings.js";
import type { Machine } from "./report.js";
import { answersOf, costSentences, gainOf, pairOf, priceTable, verdictOf } from "./sentences.js";

/** A result to paste into a discussion. `say` chooses its language. */
export function markdownReport(
  comparison: Comparison,
  machine: Machine,
  link: string,
  say: (what: Param) => string,
): string {
  const { results, threadResults = [], prices } = comparison;
  const table = ([headings, ...rows]: Param[][]): string =>
    [headings, headings.map(() => "---"), ...rows]
      .map((cells) => `| ${cells.map((cell) => say(cell)).join(" | ")} |`)
      .join("\n");
  const gains = findingsOf(comparison).map((finding) => {
    const atItsSize = [...results, ...threadResults].filter(({ n }) => n === finding.n);
    const times = sidesOf(finding, atItsSize)!
      .toReversed()
      .map(({ medianMs }) => exactTime(medianMs));
    return [gainOf(finding), verdictOf(finding), pairOf(finding), times.join(" / ")];
  });
  const headings = ["gain", "verdict", "pair", "times"].map((column) => message("compare_gain_column", { column }));
  const paragraphs = [
    ...answersOf(comparison).map(({ answer, price }) =>
      [answer, price ?? []]
        .flat()
        .map((part) => say(part))
        .join(" "),
    ),
    table([headings, ...gains]),
    ...(prices ? [table(priceTable(prices))] : []),
    ...costSentences(comparison).map((sentence) => say(sentence)),
    ...(machine.tabWasHidden ? [say(message("compare_hidden_tab"))] : []),
    `Queens ${VERSION} · ${say(counted(machine.cores, "core"))} · \`${machine.platform.replaceAll("`", "'")}\``,
    `<${link}>`,
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
