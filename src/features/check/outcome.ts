// The verdict on a whole text: its totals are judged, and each size gets its verdict and its likely causes.

import { type Source as Publisher, publishedCount, sourceOf } from "../count/index.js";
import type { Findings, SizeFindings, Unclear } from "./findings.js";
import { CAUSES, type Cause, factorial } from "./judge/diagnosis.js";
import type { SizedTotal } from "./read/claims.js";

export type Verdict = "right" | "wrong" | "unclear";
type Source = Publisher | "counted here";

/** `right`, `holds` and `source` are absent above n = 29, where no count is known. */
export interface JudgedTotal {
  readonly line: number;
  readonly n: number;
  readonly said: bigint;
  readonly right?: bigint;
  readonly holds?: boolean;
  /** Whether `right` is the number of symmetry classes. */
  readonly ofClasses?: true;
  readonly source?: Source;
}

export interface Completeness {
  readonly total: bigint;
  readonly source: Source;
  readonly missing: bigint;
  readonly isOnePerClass: boolean;
  readonly isMirrorHalf: boolean;
}

/** The counts that were made here, by size: of all the solutions, and of their classes. */
export type Counted = ReadonlyMap<number, { readonly all: bigint; readonly classes?: bigint }>;

export interface Outcome {
  readonly verdict: Verdict;
  readonly totals: readonly JudgedTotal[];
  /** For each size that has boards, up to n = 29. */
  readonly completeness: Readonly<Record<number, Completeness | undefined>>;
  /** The sizes that lack solutions, where all were demanded. */
  readonly incomplete: readonly number[];
  readonly causes: readonly { readonly cause: Cause; readonly sizes: readonly number[] }[];
  readonly unclear: readonly Unclear[];
}

type CountOf = (n: number, ofClasses: boolean) => { count?: bigint; source: Source };

/** Totals that say nothing of classes are taken for those only if so many sizes agree. */
const MIN_SIZES_OF_CLASSES = 3;

export function outcomeOf(findings: Findings, settings: { complete?: boolean; counted?: Counted } = {}): Outcome {
  const { sizes, invalid, duplicates, failure, givenSize } = findings;
  const countOf: CountOf = (n, ofClasses) => {
    const kind = ofClasses ? "classes" : "all";
    const count = settings.counted?.get(n)?.[kind];
    return count === undefined
      ? { count: publishedCount(n, kind), source: sourceOf(n, kind) }
      : { count, source: "counted here" };
  };
  const completeness = Object.fromEntries(sizes.map((size) => [size.n, completenessOf(size, countOf)]));
  const totals = judgeTotals(findings, completeness, countOf);
  const named = [...new Set([...sizes, ...totals].map(({ n }) => n))];
  const isWhole = (n: number): boolean => completeness[n]?.missing === 0n || countOf(n, false).count === 0n;
  const incomplete = settings.complete ? named.filter((n) => !isWhole(n)) : [];

  const hasBoards = (size: SizeFindings): boolean => size.valid + size.invalid > 0;
  const isAnswered =
    !givenSize || settings.complete || sizes.some(hasBoards) || totals.some(({ n }) => n === givenSize);
  const unclear: Unclear[] = [
    ...findings.unclear.lines,
    ...totals.filter(({ holds }) => holds === undefined).map(({ line, n }): Unclear => ({ line, n, doubt: "beyond" })),
  ];
  if (!isAnswered && !failure && findings.unclear.count === 0)
    unclear.push({ line: 1, n: givenSize, doubt: "nothing" });
  const wrongTotals = totals.filter(({ holds }) => holds === false);
  const isWrong = invalid + duplicates + wrongTotals.length + incomplete.length > 0 || failure !== undefined;

  const lacksColumns = ({ n, missingColumns }: SizeFindings): boolean => {
    const isFault = incomplete.includes(n) || wrongTotals.some((total) => total.n === n);
    return !!missingColumns && isFault && !completeness[n]?.isMirrorHalf && !completeness[n]?.isOnePerClass;
  };
  const found = [
    ...sizes.flatMap(({ n, causes }) => causes.map((cause) => ({ n, cause }))),
    ...sizes.filter(lacksColumns).map(({ n }) => ({ n, cause: "missing-column" })),
    ...causesOfTotals(totals),
  ];
  const causes = CAUSES.map((cause) => ({
    cause,
    sizes: [...new Set(found.filter((it) => it.cause === cause).map(({ n }) => n))],
  }));
  return {
    verdict: isWrong ? "wrong" : unclear.length > 0 ? "unclear" : "right",
    totals,
    completeness,
    incomplete,
    causes: causes.filter((it) => it.sizes.length > 0),
    unclear,
  };
}

function completenessOf({ n, valid, byClasses, byMirror }: SizeFindings, countOf: CountOf): Completeness | undefined {
  const { count: total, source } = countOf(n, false);
  if (total === undefined) return undefined;
  const [isOnePerClass, isMirrorHalf] = [byClasses === Number(total), byMirror === Number(total)];
  return { total, source, missing: total - BigInt(valid), isOnePerClass, isMirrorHalf };
}

function judgeTotals({ totals }: Findings, completeness: Outcome["completeness"], countOf: CountOf): JudgedTotal[] {
  const plain = totals.filter(({ classes }) => !classes);
  const areClassesThroughout =
    [...new Set(plain.map(({ n }) => n))].filter((n) => countOf(n, true).count).length >= MIN_SIZES_OF_CLASSES &&
    plain.every(({ n, said }) => said === countOf(n, true).count);
  const isOfClasses = ({ n, said, classes }: SizedTotal): boolean => {
    if (classes === "only") return true;
    if (said === countOf(n, false).count) return false;
    return (
      classes !== undefined ||
      areClassesThroughout ||
      (said === countOf(n, true).count && !!completeness[n]?.isOnePerClass)
    );
  };
  return totals.map((total) => {
    const { line, n, said } = total;
    const ofClasses = isOfClasses(total);
    const { count: right, source } = countOf(n, ofClasses);
    if (right === undefined) return { line, n, said };
    return { line, n, said, right, holds: said === right, ...(ofClasses && { ofClasses }), source };
  });
}

function causesOfTotals(totals: readonly JudgedTotal[]): { n: number; cause: Cause }[] {
  let sum = 0n;
  let isRunning = true;
  return totals.flatMap(({ n, said, right = 0n, holds }) => {
    sum += right;
    isRunning &&= said === sum;
    if (holds !== false) return [];
    if (isRunning) return { n, cause: "running-total" as const };
    if (said === BigInt.asUintN(32, right) || said === BigInt.asIntN(32, right))
      return { n, cause: "overflow" as const };
    return n > 1 && said === factorial(n) ? { n, cause: "no-diagonals" as const } : [];
  });
}
