// A check in words, the same on the page and in the terminal.

import { MAX_SPLIT_SIZE } from "../../board/size.js";
import { counted, grouped } from "../../text/words.js";
import type { Completeness } from "./details.js";
import type { BoardVerdict, Findings } from "./findings.js";

export function verdictSentence({ valid, invalid, duplicates }: Findings): string {
  return `${grouped(valid)} valid, ${grouped(invalid)} invalid, ${counted(duplicates, "duplicate")}.`;
}

export function readingSentence({ readAs }: Findings): string {
  return `Read as ${readAs.description}; n = ${grouped(readAs.n)}.`;
}

/** The flags that choose a reading, apart from the other. */
export function rivalSentence({ readAs, rival }: Findings): string | undefined {
  if (!rival) return undefined;
  const flagsOf = (one: typeof readAs, other: typeof readAs): string =>
    [
      one.format !== other.format && `--format ${one.format}`,
      one.base !== undefined && one.base !== other.base && `--base ${one.base}`,
      one.format === other.format && one.n !== other.n && `--size ${one.n}`,
    ]
      .filter(Boolean)
      .join(" ");
  const verdict = `its start has ${grouped(rival.valid)} valid and ${grouped(rival.invalid)} invalid`;
  return `It can also be read as ${rival.description}; n = ${grouped(rival.n)}. Then ${verdict}. Choose that with ${flagsOf(rival, readAs)}, or this reading with ${flagsOf(readAs, rival)}.`;
}

export function boardSentence({ status, number, of, reason }: BoardVerdict): string {
  if (status === "invalid") return `invalid. ${reason}`;
  const solution = number === undefined ? "" : `, solution ${grouped(number)}`;
  return status === "valid" ? `valid${solution}` : `duplicate of line ${of}${solution}`;
}

export function isComplete({ n, firstMissing }: Findings): boolean {
  return n <= MAX_SPLIT_SIZE && !firstMissing;
}

export function completenessSentences(findings: Findings, completeness?: Completeness): string[] {
  const { n, valid, firstMissing, readAs } = findings;
  if (isComplete(findings)) return [`Nothing is missing: n = ${n} has ${counted(valid, "solution")}.`];
  if (!firstMissing) return [];
  const { total, missing, isOnePerClass, isMirrorHalf } = completeness ?? {};
  const base = readAs.base ?? 0;
  const howMany =
    missing === undefined
      ? "Some solutions are"
      : `${grouped(missing)} of the ${counted(total!, "solution")} ${missing === 1n ? "is" : "are"}`;
  return [
    `${howMany} missing. The first has the columns ${firstMissing.map((column) => column + base).join(" ")}, counted from ${base}.`,
    ...(isOnePerClass
      ? ["The list is exactly one board of each symmetry class: the rest are its rotations and reflections."]
      : []),
    ...(isMirrorHalf ? ["The list is exactly one mirror half: the rest are its mirror images."] : []),
  ];
}

export function unlistedSentence({ valid, invalid, duplicates, boards }: Findings): string | undefined {
  const unlisted = valid + invalid + duplicates - boards.length;
  const faults = invalid + duplicates - boards.filter(({ status }) => status !== "valid").length;
  return unlisted === 0
    ? undefined
    : `Not listed: ${counted(unlisted, "later board")}, ${faults === 0 ? "all valid" : `${grouped(faults)} with a fault`}.`;
}
