// Gives each fragment to the reader that takes it. What none takes waits, until there is enough to choose a reading from.

import { type Fragment, type FragmentSink, lineOf, shapeOf } from "./notations/fragments.js";
import type { Entry, Reader } from "./notations/reader.js";
import { type Hints, type Reading, type Sample, chooseReading } from "./reading.js";
import { PrintedTotals } from "./totals/printed.js";

/** How much waiting text a reading is chosen from. */
const SAMPLE = { fragments: 3000, characters: 2 ** 20 };
const MAX_READINGS = 6;
const MAX_LISTED_LINES = 1000;
const MAX_EXCERPT_LENGTH = 80;
const MAX_BARREN_SHAPES = 1000;

export class Sorter implements FragmentSink {
  /** The main one first. */
  readonly readings: Reading[] = [];
  rival?: Reading;
  readonly totals = new PrintedTotals();
  readonly skipped = { count: 0, lines: [] as { line: number; text: string }[] };
  readonly cutShort = { count: 0, lines: new Set<number>() };
  private readonly hints: Hints;
  private readonly emit: (entry: Entry, reading: Reading) => void;
  private readonly readers: Reader[] = [];
  private waiting: (Fragment | null)[] = [];
  private waitingLength = 0;
  /** The shapes of lines that have shown no board and no total, such as a heading above each of a million boards. */
  private readonly barren = new Set<string>();
  /** The lines that number a drawing's columns, and are no board. */
  private readonly rulers = new Set<string>();
  private line = 0;
  private isLineUsed = false;
  /** Where the line's fragments begin among the waiting ones. */
  private lineIndex = 0;

  constructor(hints: Hints, emit: (entry: Entry, reading: Reading) => void) {
    this.hints = hints;
    this.emit = emit;
  }

  take(fragment: Fragment): void {
    if (fragment.line !== this.line) this.beginLine(fragment.line);
    const isRuler = this.rulers.size > 0 && this.rulers.has(fragment.text);
    if (!isRuler) for (const reader of this.readers) if (reader.take(fragment)) return void (this.isLineUsed = true);
    if (this.isLineUsed) return;
    this.waiting.push(fragment);
    if (this.waiting.length - this.lineIndex >= SAMPLE.fragments) this.learn(false);
  }

  end(): void {
    for (const reader of this.readers) reader.end();
    if (this.waiting.at(-1)) this.waiting.push(null);
  }

  meetCutList(line: number): void {
    if (this.cutShort.count++ < MAX_LISTED_LINES) this.cutShort.lines.add(line);
  }

  finish(): void {
    this.leaveLine();
    this.learn(true);
    for (const reader of this.readers) reader.end();
    this.skipped.lines = this.skipped.lines.toSorted((a, b) => a.line - b.line).slice(0, MAX_LISTED_LINES);
  }

  private beginLine(line: number): void {
    this.leaveLine();
    // A huge first line may be only a header.
    const isLong = this.waitingLength >= SAMPLE.characters && this.waiting.length > 1;
    if (isLong || this.waiting.length >= SAMPLE.fragments) this.learn(false);
    this.line = line;
    this.isLineUsed = false;
    this.lineIndex = this.waiting.length;
  }

  private leaveLine(): void {
    if (this.waiting.length === this.lineIndex) return;
    const own = this.waiting.splice(this.lineIndex);
    const first = own.find((fragment) => fragment !== null);
    if (!first || this.isLineUsed) return;
    const text = lineOf(first);
    if (this.barren.has(shapeOf(text))) return this.skip(first.line, text);
    const source = copyOf(text);
    for (const fragment of own) {
      this.waiting.push(fragment && { text: copyOf(fragment.text), line: fragment.line, source, start: 0 });
      this.waitingLength += fragment?.text.length ?? 0;
    }
  }

  private learn(isWholeText: boolean): void {
    const sample = this.waiting;
    [this.waiting, this.waitingLength, this.lineIndex] = [[], 0, 0];
    const lines = new Map(sample.flatMap((fragment) => (fragment ? [[fragment.line, fragment]] : [])));
    const texts = [...lines.values()].map((fragment) => ({ line: fragment.line, text: lineOf(fragment) }));
    const { telling, holdingTotals } = this.totals.read(texts);
    for (const [index, { text }] of texts.entries())
      if (isRulerAbove(text, texts[index + 1]?.text)) this.rulers.add(text);
    const used = new Set<number>();
    const mayBeBoard = (fragment: Fragment): boolean =>
      !this.rulers.has(fragment.text) && (!holdingTotals.has(fragment.line) || isBoardLike(fragment));
    let left: Sample = sample.filter((fragment) => !fragment || mayBeBoard(fragment));
    while (this.readings.length < MAX_READINGS && left.some(Boolean)) {
      const { best, rival, others } = chooseReading(left, isWholeText, this.hints, this.readings.length > 0);
      if (!best) break;
      if (this.readings.length === 0) this.rival = rival;
      this.adopt(best, others, left, used);
      left = left.filter((fragment) => !fragment || !used.has(fragment.line));
    }
    this.readSizeOne(left, used);
    this.isLineUsed ||= lines.has(this.line);
    for (const { line, text } of texts) {
      if (used.has(line)) continue;
      this.skip(line, text);
      if (!isWholeText && !telling.has(line) && this.barren.size < MAX_BARREN_SHAPES && this.readings.length > 0)
        this.barren.add(shapeOf(text));
    }
  }

  /** The others come first, as the best one would take their lines. */
  private adopt(best: Reading, others: readonly Reading[], sample: Sample, used: Set<number>): void {
    const readers = [...others, best].map((reading) =>
      reading.dialect.reader(reading.n, (entry) => this.emit(entry, reading)),
    );
    this.readings.push(best, ...others);
    this.readers.push(...readers);
    for (const fragment of sample) {
      if (!fragment) readers.forEach((reader) => reader.end());
      else if (readers.some((reader) => reader.take(fragment))) used.add(fragment.line);
    }
  }

  /** A board of one square looks like any number, so among other sizes it is read only where the text announces it. */
  private readSizeOne(sample: Sample, used: Set<number>): void {
    const [main] = this.readings;
    if (!main || main.n === 1 || this.hints.size) return;
    for (const fragment of sample) {
      if (!fragment || this.totals.statedSizeAt(fragment.line) !== 1) continue;
      const entries: Entry[] = [];
      const reader = main.dialect.reader(1, (entry) => entries.push(entry));
      reader.take(fragment);
      reader.end();
      if (entries[0]?.size !== 1 || entries[0].columns[0] !== main.base) continue;
      used.add(fragment.line);
      return this.emit(entries[0], main);
    }
  }

  /** Lines come out of order by at most one sample, so that many more are kept until the end. */
  private skip(line: number, text: string): void {
    if (this.skipped.count++ < MAX_LISTED_LINES + SAMPLE.fragments)
      this.skipped.lines.push({ line, text: copyOf(text.trim().slice(0, MAX_EXCERPT_LENGTH)) });
  }
}

/** A line may hold a total and a board. */
function isBoardLike({ text, source }: Fragment): boolean {
  return text !== source && /^[\s\d,]{7,}$|[.Q]{4}/.test(text);
}

function isRulerAbove(line: string, next = ""): boolean {
  const numbers =
    /^[\s\d|]{7,200}$/.test(line) && /^[^\p{L}]*[Q@♛♕*X+─-][^\p{L}]*$/u.test(next) ? line.match(/\d+/g) : null;
  return (
    numbers !== null &&
    numbers.length >= 4 &&
    /^\s/.test(line) &&
    numbers.every((number, index) => Number(number) === Number(numbers[0]) + index)
  );
}

/** A slice would keep its whole chunk in memory. Joining makes a new string, and the slice is then of that. */
function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}
