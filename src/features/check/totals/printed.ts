// The totals that a text prints, each with the sizes that it may be meant for.

import { shapeOf } from "../notations/fragments.js";
import { labelsIn } from "./labels.js";
import { type Line, tableTotalsIn } from "./tables.js";

export interface PrintedTotal {
  readonly line: number;
  readonly said: bigint;
  readonly isOfClasses: boolean;
  /** The likeliest first. */
  readonly sizes: readonly number[];
  /** For each of them, whether it is just the number of boards that were printed. */
  readonly countsBoards: readonly boolean[];
}

/** A size that the text names, or that a run of its boards has. */
export interface Anchor {
  readonly line: number;
  readonly n: number;
}

interface Found extends Pick<PrintedTotal, "line" | "said" | "isOfClasses"> {
  readonly n?: number;
  readonly shape?: string;
  readonly announces?: boolean;
}

const MAX_LINE_LENGTH = 300;
const MAX_KEPT = 10_000;

export class PrintedTotals {
  private readonly found: Found[] = [];
  private readonly statements: Anchor[] = [];

  /** Gives the lines that hold totals, and those that say anything of a size or a total. */
  read(lines: readonly Line[]): { holdingTotals: Set<number>; telling: Set<number> } {
    const short = lines.filter(({ text }) => text.length <= MAX_LINE_LENGTH);
    const found: Found[] = tableTotalsIn(short);
    const inTables = new Set(found.map(({ line }) => line));
    const statements: Anchor[] = [];
    for (const { line, text } of short) {
      if (inTables.has(line) || !/\d/.test(text) || !/\p{L}/u.test(text)) continue;
      const { size: n, totals } = labelsIn(text);
      if (n) statements.push({ line, n });
      for (const total of totals)
        found.push({ line, n, ...total, shape: shapeOf(text), announces: /:\s*$/.test(text) });
    }
    this.found.push(...found.slice(0, MAX_KEPT - this.found.length));
    this.statements.push(...statements.slice(0, MAX_KEPT - this.statements.length));
    const linesOf = (some: readonly { line: number }[]): Set<number> => new Set(some.map(({ line }) => line));
    return { holdingTotals: linesOf(found), telling: linesOf([...found, ...statements]) };
  }

  statedSizeAt(line: number): number | undefined {
    return this.statements.findLast((statement) => statement.line <= line)?.n;
  }

  /** `runs` has the first board of each run of one size. `boardsOf` gives the numbers that count its boards at a line. */
  resolve(runs: readonly Anchor[], boardsOf: (n: number, line: number) => number[], given?: number): PrintedTotal[] {
    const claimed = new Set<string>();
    const totals = this.found
      .toSorted((a, b) => a.line - b.line)
      .flatMap(({ line, said, isOfClasses, n, shape, announces }) => {
        const [previous, next] = [runs.findLast((run) => run.line <= line), runs.find((run) => run.line > line)];
        const stated = this.statements.findLast((statement) => statement.line <= line);
        const nextStated = this.statements.find((statement) => statement.line > line);
        const before = [previous, stated].filter((it) => it !== undefined).toSorted((a, b) => b.line - a.line);
        const after = next && !(nextStated && nextStated.line <= next.line) ? [next] : [];
        const anchors = announces && before[0] !== stated ? [...after, ...before] : [...before, ...after];
        // The same label again, with nothing new between, belongs to a size that the text does not name.
        const claim = `${anchors[0]?.line} ${shape} ${isOfClasses}`;
        const isRepeated = n === undefined && claimed.has(claim) && anchors[0] !== previous;
        claimed.add(claim);
        const sizes = n === undefined ? [...new Set(given ? [given] : anchors.map((anchor) => anchor.n))] : [n];
        if (isRepeated || sizes.length === 0 || sizes[0] < 1) return [];
        return [
          {
            line,
            said,
            isOfClasses,
            sizes,
            isOwnSize: n !== undefined,
            countsBoards: sizes.map((size) => boardsOf(size, line).includes(Number(said))),
          },
        ];
      });
    // A last line may add up all the sizes.
    const sum = totals.slice(0, -1).reduce((all, { said }) => all + said, 0n);
    const isGrand = totals.length > 2 && !totals.at(-1)!.isOwnSize && totals.at(-1)!.said === sum;
    return totals.slice(0, isGrand ? -1 : undefined);
  }
}
