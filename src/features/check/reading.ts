// Chooses how to read a text, from its start: every notation, size and base is tried, and the best supported wins.

import { judge } from "./judge.js";
import type { Fragment } from "./notations/fragments.js";
import type { Dialect, Entry, Notation } from "./notations/reader.js";
import { NOTATIONS, notationNamed } from "./notations/registry.js";

/** What the user has settled. */
export interface Hints {
  readonly format?: string;
  readonly base?: 0 | 1;
  readonly size?: number;
}

export interface Reading {
  readonly notation: Notation;
  readonly dialect: Dialect;
  /** 0 where the sample ends within the first board, which then settles the size and the base. */
  readonly n: number;
  readonly base: number;
  /** In the sample. */
  readonly valid: number;
  readonly invalid: number;
  readonly evidence: number;
  readonly fragmentsUsed: number;
}

/** Null is the end of a list. */
export type Sample = readonly (Fragment | null)[];

type Extent = "whole" | "start" | "clipped";

/** How much of a fragment the notations are tried on. Even a huge board shows its notation by then. */
const MAX_TRIED_LENGTH = 2 ** 15;
const SIZES_TRIED = 3;
/** How many of a board's queens count as evidence for a reading. */
const WEIGHED_QUEENS = 1000;

/** The best reading, and the best other one that has something for it and gives another verdict. */
export function chooseReading(start: Sample, isWhole: boolean, hints: Hints): { best?: Reading; rival?: Reading } {
  const sample = start.map((it) =>
    it && it.text.length > MAX_TRIED_LENGTH ? { ...it, text: it.text.slice(0, MAX_TRIED_LENGTH) } : it,
  );
  const extent = sample.some((it, index) => it !== start[index]) ? "clipped" : isWhole ? "whole" : "start";
  const fragments = sample.filter((fragment) => fragment !== null);
  const notations = hints.format === undefined ? NOTATIONS : [notationNamed(hints.format)];
  const dialects = notations.flatMap((notation) => {
    const dialect = notation.study(fragments, hints.format !== undefined);
    return dialect ? [{ notation, dialect }] : [];
  });
  const certain = dialects.filter(({ dialect }) => dialect.isCertain);
  const readings = (certain.length > 0 ? certain : dialects)
    .flatMap(({ notation, dialect }) => readingsOf(notation, dialect, sample, extent, hints))
    .toSorted((a, b) => b.evidence - a.evidence || b.fragmentsUsed - a.fragmentsUsed || b.valid - a.valid);
  const [best] = readings;
  const isRival = (other: Reading): boolean => {
    if (other === best || other.n === 1) return false;
    // A program may print each board in two notations, which then agree.
    const agrees =
      other.valid === best.valid &&
      other.invalid === best.invalid &&
      (other.notation !== best.notation || other.valid === 0);
    const isSupported = 20 * other.valid > best.valid || (other.evidence > 0 && 2 * other.evidence >= best.evidence);
    return !agrees && isSupported;
  };
  return { best, rival: readings.find(isRival) };
}

function readingsOf(notation: Notation, dialect: Dialect, sample: Sample, extent: Extent, hints: Hints): Reading[] {
  const isWhole = extent === "whole";
  const read = (n: number): { entries: Entry[]; fragmentsUsed: number; isCut: boolean } => {
    const entries: Entry[] = [];
    const reader = dialect.reader(n, (entry) => entries.push(entry));
    const fragmentsUsed = sample.filter((fragment) => (fragment ? reader.take(fragment) : reader.end())).length;
    const finished = entries.length;
    reader.end();
    // A board that the sample cuts short is no fault of the text.
    return {
      entries: isWhole || finished === 0 ? entries : entries.slice(0, finished),
      fragmentsUsed,
      isCut: extent === "clipped" || (!isWhole && finished === 0),
    };
  };
  const unsized = read(0);
  const sizes = hints.size ? [hints.size] : unsized.isCut ? [0] : likelySizes(unsized.entries);
  const bases = notation.hasBase ? (hints.base === undefined ? [0, 1] : [hints.base]) : [0];
  return sizes.flatMap((n) => {
    const { entries, fragmentsUsed } = n === 0 ? unsized : read(n);
    if (entries.length === 0) return [];
    return bases.map((base) => ({ notation, dialect, n, base, fragmentsUsed, ...weigh(entries, n, base) }));
  });
}

/** The commonest, and 1, which shows only when it is asked for. */
function likelySizes(entries: readonly Entry[]): number[] {
  const times = new Map<number, number>();
  for (const { size } of entries) times.set(size, (times.get(size) ?? 0) + 1);
  const commonest = [...times].toSorted((a, b) => b[1] - a[1]).slice(0, SIZES_TRIED);
  return [...new Set([...commonest.map(([size]) => size), 1])];
}

/** A solution is strong evidence. So is a board whose columns mostly differ, which no misread text gives. */
function weigh(entries: readonly Entry[], n: number, base: number): Pick<Reading, "valid" | "invalid" | "evidence"> {
  const isOnBoard = (column: number): boolean => column >= base && (n === 0 || column < n + base);
  let [valid, evidence] = [0, 0];
  for (const entry of entries) {
    const { columns } = entry;
    const weighed: number[] = Array.prototype.slice.call(columns, 0, WEIGHED_QUEENS);
    const different = new Set(weighed.filter(isOnBoard)).size;
    const isValid = n > 0 && judge(entry, n, base).columns !== undefined;
    const fit =
      (n === 0 || columns.length === n ? 1 : 0.25) * (Array.prototype.every.call(columns, isOnBoard) ? 1 : 0.5);
    evidence += fit * ((Math.max(0, different - 2) * different) / Math.max(1, weighed.length)) ** 2;
    if (isValid) [valid, evidence] = [valid + 1, evidence + (n > 1 ? different ** 2 : 0)];
  }
  return { valid, invalid: entries.length - valid, evidence };
}
