// Says whether WASM is worth it, and what it costs, for the page, the terminal and Markdown alike.

import { type Message, type Param, grouped, joined, message } from "../../text/index.js";
import { figureParams, timeFigure, timeOf } from "./figures.js";
import { type Finding, findingsOf, gainsOf, sidesOf, tuningAgainstWasm } from "./findings.js";
import type { Comparison, Measurement, Price } from "./measurement.js";
import { FIRST_RUN_SIZE, type Payback, paybackOf, pricesFor } from "./price.js";
import { causeOfDoubt, isRough, speedOf, verdictOf } from "./sentences.js";

/**
 * `yes` and `repeated` say whether one count wins back WASM's start-up, and `faster` stands in while that is not
 * measured. `rough` means faster by an unknown amount.
 */
export type Worth = "yes" | "repeated" | "faster" | "little" | "same" | "slower" | "rough" | "unsure";

/** The searches that exist both in TypeScript and in WASM. */
export type Search = "arrays" | "bits";

/** What one search shows of WASM. */
export interface Answer {
  readonly finding: Finding;
  /** The times of TypeScript and of WASM. */
  readonly sides: readonly [Measurement, Measurement];
  readonly worth: Worth;
  readonly search: Search;
  readonly sentence: Message;
  /** The first row of its table holds the headings. */
  readonly cost?: { readonly table: Param[][]; readonly sentence: Message };
}

/** A gain whose whole range is within this ratio is little. */
const LITTLE_RATIO = 1.4;

export function answersOf(comparison: Comparison): Answer[] {
  return findingsOf(comparison)
    .filter(({ cause }) => cause === "WASM")
    .map((finding) => {
      const search = finding.gain as Search;
      const payback = paybackOf(finding, comparison);
      const prices = pricesFor(finding, comparison);
      const worth = worthOf(finding, payback);
      const { way, figure } = speedOf(finding);
      const speed = message("compare_speed", { way, ...figureParams(figure) });
      const lead = message("compare_for_search", { gain: finding.gain });
      return {
        finding,
        sides: sidesOf(finding, comparison.results)!,
        worth,
        search,
        sentence: message("compare_answer", { worth, lead, n: finding.n, speed, doubt: causeOfDoubt(finding) }),
        cost: prices && { table: costTable(search, prices), sentence: costSentence(prices, payback!, worth) },
      };
    });
}

/** What a reader needs beside the first answer: what "worth it" means, and whether tuning beats WASM. */
export function remarksOf(comparison: Comparison): Message[] {
  const remarks: Message[] = [];
  if (answersOf(comparison).at(0)?.worth === "yes") remarks.push(message("compare_why_worth"));
  const tuning = tuningAgainstWasm(comparison);
  if (tuning && !tuning.tie && tuning.ratio > 1)
    remarks.push(message("compare_tuning_wins", { n: tuning.n, speed: verdictOf(tuning) }));
  return remarks;
}

export function searchName(search: Search): Message {
  return message("compare_search", { gain: search });
}

function worthOf(finding: Finding, payback?: Payback): Worth {
  const { way, figure } = speedOf(finding);
  if (finding.tie) return finding.noisy ? "unsure" : "same";
  if (way === "slower") return "slower";
  if (figure.high <= LITTLE_RATIO) return "little";
  if (isRough(figure)) return "rough";
  if (!payback) return "faster";
  return payback.n === null ? "repeated" : "yes";
}

function costTable(search: Search, prices: readonly Price[]): Param[][] {
  return [
    [searchName(search), "TypeScript", "WASM"],
    [message("compare_cost_bytes"), ...prices.map(({ gzipBytes }) => grouped(gzipBytes))],
    [message("compare_cost_start"), ...prices.map(({ startUp }) => timeOf(startUp))],
  ];
}

function costSentence(prices: readonly Price[], { extraBytes, n }: Payback, worth: Worth): Message {
  const [plain, wasm] = prices.map(({ startUp }) => timeFigure(startUp));
  const starts = wasm.low > plain.high ? "later" : wasm.high < plain.low ? "sooner" : "alike";
  const sentences = [
    message("compare_bytes", { more: String(extraBytes >= 0), bytes: grouped(Math.abs(extraBytes)) }),
    message("compare_start_up", { starts }),
  ];
  // A gain that could not be measured is not set against the cost.
  if (starts === "later" && worth !== "rough" && worth !== "unsure")
    sentences.push(n === null ? message("compare_no_payback") : message("compare_payback", { n }));
  return joined("sentences", sentences);
}

/** What the rows of a cost's table mean. */
export function costNote(): Message {
  return message("compare_cost_note", { n: FIRST_RUN_SIZE });
}

/** Warns that other programs disturbed the times behind the answers (any time, if there is none), or only the gains. */
export function busySentence(comparison: Comparison): Message | undefined {
  const answered = findingsOf(comparison).filter(({ cause }) => cause === "WASM");
  const share = Math.max(0, ...(answered.length > 0 ? answered : comparison.results).map((it) => it.busyShare ?? 0));
  if (share > 0) return message("compare_busy", { percent: 10 * Math.round(10 * share) });
  if (!gainsOf(comparison).some(({ busyShare }) => busyShare > 0)) return undefined;
  return message("compare_busy_elsewhere");
}
