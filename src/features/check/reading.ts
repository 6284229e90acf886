// Chooses how to read a text, from a sample: every notation, size and base is tried, and the best supported wins.

import { judge } from "./judge.js";
import { type Fragment, lineOf } from "./notations/fragments.js";
import { type Dialect, type Entry, MIN_TELLING_SIZE, type Notation, isWhole } from "./notations/reader.js";
import { NOTATIONS, notationNamed } from "./notations/registry.js";

/** What the user has settled. */
export interface Hints {
  readonly format?: string;
  readonly base?: 0 | 1;
  readonly size?: number;
  /** A label of `TextDecoder`, for a text in neither UTF-8 nor UTF-16. */
  readonly encoding?: string;
}

export interface Reading {
  readonly notation: Notation;
  readonly dialect: Dialect;
  /** The usual size; 0 where the sample ends within the first board, which then settles the size and the base. */
  readonly n: number;
  readonly base: number;
  /** In the sample. */
  readonly valid: number;
  readonly invalid: number;
}

interface Trial extends Reading {
  readonly entries: readonly Entry[];
  readonly used: readonly Fragment[];
  readonly evidence: number;
  /** The entries that are boards of their own size, from n = 4, and have their queens well spread. */
  readonly telling: readonly Entry[];
}

/** Null is the end of a list. */
export type Sample = readonly (Fragment | null)[];

export interface Choice {
  readonly best?: Reading;
  /** The best other reading that has something for it and gives another verdict. */
  readonly rival?: Reading;
  /** Notations of other parts of the sample, whose lines the best one would take for broken boards. */
  readonly others: readonly Reading[];
}

type Extent = "whole" | "start" | "clipped";

/** How much of a fragment the notations are tried on. Even a huge board shows its notation by then. */
const MAX_TRIED_LENGTH = 2 ** 15;
const SIZES_TRIED = 3;
/** How many of a board's queens count as evidence for a reading. */
const WEIGHED_QUEENS = 1000;

/** The size that an entry is judged at: its own if it is whole, and otherwise the usual one. */
export function sizeFor(entry: Entry, n: number, base: number): number {
  return entry.size !== n && n > 1 && (entry.isSquare || isWhole(entry, base)) ? entry.size : n;
}

/** `isLeftOver`: other readings have had the text, so this one must find whole boards in what they left. */
export function chooseReading(start: Sample, isWholeText: boolean, hints: Hints, isLeftOver = false): Choice {
  const trials = trialsOn(start, isWholeText, hints);
  const lines = new Set(start.map((fragment) => fragment?.line)).size - Number(start.includes(null));
  const isSettled = hints.format !== undefined || hints.size !== undefined;
  const credible = trials.filter((trial) =>
    isLeftOver
      ? isConvincing(trial) && standsAlone(trial)
      : trial.dialect.isLoose
        ? isConvincing(trial)
        : isSettled || isCredible(trial, lines),
  );
  const [best] = credible;
  if (!best) return { others: [] };
  const others: Trial[] = [];
  for (const trial of best.notation.isGreedy ? credible : []) {
    const taken = new Set([best, ...others].flatMap(({ telling }) => telling.map(({ line }) => line)));
    const isApart =
      !trial.notation.isGreedy && !trial.dialect.isLoose && trial.telling.every(({ line }) => !taken.has(line));
    if (isApart && trial.valid > 0 && isConvincing(trial)) others.push(trial);
  }
  const isRival = (other: Trial): boolean => {
    if (other.n === 1 || other.dialect.isLoose || (other.notation === best.notation && other.base === best.base))
      return false;
    // A program may print each board in two notations, which then agree.
    const agrees =
      other.valid === best.valid &&
      other.invalid === best.invalid &&
      (other.notation !== best.notation || other.valid === 0);
    const isSupported = 20 * other.valid > best.valid || (other.evidence > 0 && 2 * other.evidence >= best.evidence);
    return !agrees && isSupported;
  };
  const readingOf = ({ notation, dialect, n, base, valid, invalid }: Trial): Reading => ({
    notation,
    dialect,
    n,
    base,
    valid,
    invalid,
  });
  const rival = credible.find(isRival);
  return { best: readingOf(best), rival: rival && readingOf(rival), others: others.map(readingOf) };
}

/** The best supported first. */
function trialsOn(start: Sample, isWholeText: boolean, hints: Hints): Trial[] {
  const sample = start.map((it) =>
    it && it.text.length > MAX_TRIED_LENGTH ? { ...it, text: it.text.slice(0, MAX_TRIED_LENGTH) } : it,
  );
  const extent = sample.some((it, index) => it !== start[index]) ? "clipped" : isWholeText ? "whole" : "start";
  const fragments = sample.filter((fragment) => fragment !== null);
  const notations = hints.format === undefined ? NOTATIONS : [notationNamed(hints.format)];
  const dialects = notations.flatMap((notation) =>
    notation.study(fragments, hints.format !== undefined).map((dialect) => ({ notation, dialect })),
  );
  const certain = dialects.filter(({ dialect }) => dialect.isCertain);
  const trials: Trial[] = [];
  for (const { notation, dialect } of certain.length > 0 ? certain : dialects) {
    const isNeedless =
      dialect.isLastResort && trials.some((it) => it.notation === notation && !it.dialect.isLastResort && isSound(it));
    if (!isNeedless) trials.push(...trialsOf(notation, dialect, sample, extent, hints));
  }
  const ofUsualSize = ({ entries, n }: Trial): number => entries.filter(({ size }) => size === n).length;
  return trials.toSorted(
    (a, b) =>
      b.evidence - a.evidence ||
      b.used.length - a.used.length ||
      b.valid - a.valid ||
      ofUsualSize(b) - ofUsualSize(a) ||
      b.n - a.n,
  );
}

function trialsOf(notation: Notation, dialect: Dialect, sample: Sample, extent: Extent, hints: Hints): Trial[] {
  const isWholeText = extent === "whole";
  const read = (n: number): { entries: Entry[]; used: Fragment[]; isCut: boolean } => {
    const entries: Entry[] = [];
    const reader = dialect.reader(n, (entry) => entries.push(entry));
    const used = sample.filter((fragment): fragment is Fragment =>
      fragment ? reader.take(fragment) : (reader.end(), false),
    );
    const finished = entries.length;
    reader.end();
    // A board that the sample cuts short is no fault of the text.
    return {
      entries: isWholeText || finished === 0 ? entries : entries.slice(0, finished),
      used,
      isCut: extent === "clipped" || (!isWholeText && finished === 0),
    };
  };
  const unsized = read(0);
  const sizes = hints.size ? [hints.size] : unsized.isCut ? [0] : likelySizes(unsized.entries);
  const bases = notation.hasBase ? (hints.base === undefined ? [0, 1] : [hints.base]) : [0];
  return sizes.flatMap((n) => {
    const { entries, used } = n === 0 ? unsized : read(n);
    if (entries.length === 0) return [];
    return bases.map((base) => ({ notation, dialect, n, base, entries, used, ...weigh(entries, n, base) }));
  });
}

/** The commonest; and, where they are small, 1, which shows only when it is asked for. */
function likelySizes(entries: readonly Entry[]): number[] {
  const times = new Map<number, number>();
  for (const { size } of entries) times.set(size, (times.get(size) ?? 0) + 1);
  const commonest = [...times].toSorted((a, b) => b[1] - a[1]).slice(0, SIZES_TRIED);
  const sizes = commonest.map(([size]) => size);
  return sizes[0] >= MIN_TELLING_SIZE ? sizes : [...new Set([...sizes, 1])];
}

/** A solution is strong evidence. So is a board whose columns mostly differ, which no misread text gives. */
function weigh(
  entries: readonly Entry[],
  usual: number,
  base: number,
): Pick<Trial, "valid" | "invalid" | "evidence" | "telling"> {
  let [valid, evidence] = [0, 0];
  const telling: Entry[] = [];
  for (const entry of entries) {
    const { columns } = entry;
    const n = sizeFor(entry, usual, base);
    const isOnBoard = (column: number): boolean => column >= base && (n === 0 || column < n + base);
    const weighed: number[] = Array.prototype.slice.call(columns, 0, WEIGHED_QUEENS);
    const rows = entry.rows ? new Set(Array.prototype.slice.call(entry.rows, 0, WEIGHED_QUEENS)).size : Infinity;
    const different = Math.min(rows, new Set(weighed.filter(isOnBoard)).size);
    const isValid = n > 0 && judge(entry, n, base).columns !== undefined;
    const fit =
      (n === 0 || columns.length === n ? 1 : 0.25) *
      ([columns, entry.rows ?? []].every((lines) => Array.prototype.every.call(lines, isOnBoard)) ? 1 : 0.5);
    evidence += fit * ((Math.max(0, different - 2) * different) / Math.max(1, weighed.length)) ** 2;
    if (isValid) [valid, evidence] = [valid + 1, evidence + (n > 1 ? different ** 2 : 0)];
    if (n >= MIN_TELLING_SIZE && 3 * different > 2 * weighed.length && (entry.isSquare || isWhole(entry, base)))
      telling.push(entry);
  }
  return { valid, invalid: entries.length - valid, evidence, telling };
}

/** Whether most of its queens stand in boards that are drawn square. A line of rows may as well be a row of boards. */
function isSound({ entries, telling, used, valid }: Trial): boolean {
  const queensIn = (some: readonly Entry[]): number => some.reduce((sum, { columns }) => sum + columns.length + 1, 0);
  const square = telling.filter(
    ({ isSquare, flaw, size, columns }) => isSquare && flaw?.key !== "flaw_row_width" && columns.length < 2 * size,
  );
  return 2 * queensIn(square) >= queensIn(entries) && (valid > 0 || used.length > entries.length);
}

/** Nearly all its boards are whole; or half of them, with a solution among them. Counting up is what a heading does. */
function isConvincing({ entries, telling, valid }: Trial): boolean {
  const countsUp = ({ columns, rows }: Entry): boolean =>
    !rows && Array.prototype.every.call(columns, (column, row) => Math.abs(column - columns[0]) === row);
  return telling.some((entry) => !countsUp(entry)) && telling.length >= entries.length * (valid > 0 ? 0.5 : 0.9);
}

/** Lone numbers are everywhere: as a second notation they need lines of their own, and a solution. */
function standsAlone({ notation, used, valid }: Trial): boolean {
  return !notation.hasLoneNumbers || (valid > 0 && used.every((fragment) => lineOf(fragment) === fragment.text));
}

/** A few numbers, as in a traceback, can always be read as a tiny board, or as a corner of a huge one. */
function isCredible({ entries, used, valid, n, base, dialect }: Trial, lines: number): boolean {
  const isFull = ({ size, columns, isSquare }: Entry): boolean => {
    const first: number[] = Array.prototype.slice.call(columns, 0, WEIGHED_QUEENS);
    return (
      isSquare || (2 * columns.length >= size && 4 * first.filter((column) => column > size).length <= first.length)
    );
  };
  if (n === 0 || dialect.isCertain || entries.some((entry) => entry.size >= MIN_TELLING_SIZE && isFull(entry)))
    return true;
  const isArgument = (fragment: Fragment): boolean =>
    ["(", "["].some((bracket) =>
      /\w$/.test(
        lineOf(fragment)
          .split(bracket + fragment.text)
          .slice(0, -1)
          .join(),
      ),
    );
  const isMostOfText = 2 * new Set(used.map(({ line }) => line)).size >= lines;
  return (
    !used.some(isArgument) &&
    entries.some((entry) => (entry.isSquare && !entry.flaw) || isWhole(entry, base)) &&
    (valid > 0 || isMostOfText)
  );
}
