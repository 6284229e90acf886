// The published counts, and their sources. They judge a computed count, and never stand in for one.

import { type Param, errorOf, message } from "../../text/index.js";

export type Symmetry = "half-turn" | "quarter-turn";
/** What is counted: all solutions, their symmetry classes, or the solutions that a turn leaves unchanged. */
export type CountKind = "all" | "classes" | Symmetry;

/** By n, from 0. The figures of the OEIS are under CC BY-SA 4.0. */
const TABLE: readonly Partial<Record<CountKind, bigint>>[] = [
  { all: 1n, classes: 1n },
  { all: 1n, classes: 1n, "half-turn": 1n, "quarter-turn": 1n },
  { all: 0n, classes: 0n, "half-turn": 0n, "quarter-turn": 0n },
  { all: 0n, classes: 0n, "half-turn": 0n, "quarter-turn": 0n },
  { all: 2n, classes: 1n, "half-turn": 2n, "quarter-turn": 2n },
  { all: 10n, classes: 2n, "half-turn": 2n, "quarter-turn": 2n },
  { all: 4n, classes: 1n, "half-turn": 4n, "quarter-turn": 0n },
  { all: 40n, classes: 6n, "half-turn": 8n, "quarter-turn": 0n },
  { all: 92n, classes: 12n, "half-turn": 4n, "quarter-turn": 0n },
  { all: 352n, classes: 46n, "half-turn": 16n, "quarter-turn": 0n },
  { all: 724n, classes: 92n, "half-turn": 12n, "quarter-turn": 0n },
  { all: 2680n, classes: 341n, "half-turn": 48n, "quarter-turn": 0n },
  { all: 14200n, classes: 1787n, "half-turn": 80n, "quarter-turn": 8n },
  { all: 73712n, classes: 9233n, "half-turn": 136n, "quarter-turn": 8n },
  { all: 365596n, classes: 45752n, "half-turn": 420n, "quarter-turn": 0n },
  { all: 2279184n, classes: 285053n, "half-turn": 1240n, "quarter-turn": 0n },
  { all: 14772512n, classes: 1846955n, "half-turn": 3000n, "quarter-turn": 64n },
  { all: 95815104n, classes: 11977939n, "half-turn": 8152n, "quarter-turn": 128n },
  { all: 666090624n, classes: 83263591n, "half-turn": 18104n, "quarter-turn": 0n },
  { all: 4968057848n, classes: 621012754n, "half-turn": 44184n, "quarter-turn": 0n },
  { all: 39029188884n, classes: 4878666808n, "half-turn": 144620n, "quarter-turn": 480n },
  { all: 314666222712n, classes: 39333324973n, "half-turn": 375664n, "quarter-turn": 704n },
  { all: 2691008701644n, classes: 336376244042n, "half-turn": 1250692n, "quarter-turn": 0n },
  { all: 24233937684440n, classes: 3029242658210n, "half-turn": 3581240n, "quarter-turn": 0n },
  { all: 227514171973736n, classes: 28439272956934n, "half-turn": 11675080n, "quarter-turn": 3328n },
  { all: 2207893435808352n, classes: 275986683743434n, "half-turn": 34132592n, "quarter-turn": 3264n },
  { all: 22317699616364044n, classes: 2789712466510289n, "half-turn": 115718268n, "quarter-turn": 0n },
  { all: 234907967154122528n, classes: 29363495934315694n, "half-turn": 320403024n, "quarter-turn": 0n },
  { all: 2564269152506723832n, classes: 320533644219711383n, "half-turn": 1250901440n, "quarter-turn": 32896n },
  { all: 28898919943828158328n, classes: 3612364993428540121n, "half-turn": 3600075088n, "quarter-turn": 43776n },
  { "half-turn": 14589438024n, "quarter-turn": 0n },
  { "half-turn": 43266334696n, "quarter-turn": 0n },
  { "half-turn": 181254386312n, "quarter-turn": 406784n },
];

const SEQUENCES = {
  all: "OEIS A000170",
  classes: "OEIS A002562",
  "half-turn": "OEIS A032522",
  "quarter-turn": "OEIS A033148",
} as const;

/** The totals that the OEIS lacks. Their classes follow from them and from the counts of the two turns. */
const REPORTS = {
  // github.com/SergeyChere/colorsplit-nqueens computed it, and github.com/peterallenwebb/pnqueens confirmed it.
  28: "ColorSplit (reported)",
  // pnqueens alone has computed it.
  29: "pnqueens (reported)",
} as const;

/** Who published a count. */
export type Source = (typeof SEQUENCES)[CountKind] | (typeof REPORTS)[keyof typeof REPORTS];

export function publishedCount(n: number, kind: CountKind = "all"): bigint | undefined {
  return TABLE[n]?.[kind];
}

/** For a size that has a published count. */
export function sourceOf(n: number, kind: CountKind = "all"): Source {
  return (n === 28 || n === 29) && (kind === "all" || kind === "classes") ? REPORTS[n] : SEQUENCES[kind];
}

/** Whether only one program has computed this source's figure. */
export function isUnconfirmed(source: string | undefined): boolean {
  return source === REPORTS[29];
}

export function sourceName(source: Source): Param {
  if (isUnconfirmed(source)) return message("source_unconfirmed");
  return source === REPORTS[28] ? message("source_reported") : source;
}

/** Throws if another figure is published. Gives the source that agrees, if one has this size. */
export function checkTotal(n: number, total: bigint, kind: CountKind = "all"): Source | undefined {
  const published = publishedCount(n, kind);
  if (published === undefined) return undefined;
  const source = sourceOf(n, kind);
  if (total === published) return source;
  const key = isUnconfirmed(source) ? "total_disputed" : "total_disagrees";
  throw errorOf("failed", key, { n, total, published, source: sourceName(source) });
}
