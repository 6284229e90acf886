import { MAX_SPLIT_SIZE } from "../../board/index.js";
import type { Walk } from "../../engines/backtrack/walk.js";
import type { Steps } from "../../engines/steps.js";
import { badInput, decoderFor, joined, message } from "../../text/index.js";
import { coverageOf } from "./coverage.js";
import { type Findings, MAX_LISTED_SKIPS, type ReadAs } from "./findings.js";
import { type Fragment, Fragmenter } from "./notations/fragments.js";
import type { Entry, Reader } from "./notations/reader.js";
import { type Hints, type Reading, chooseReading } from "./reading.js";
import { Verdicts } from "./verdicts.js";

/** The start of the text that decides how it is read. */
const SAMPLE = { fragments: 3000, characters: 2 ** 20 };
const MAX_EXCERPT_LENGTH = 80;

/** Judges a text as it streams by. Memory goes with its different boards, not with its length. */
export class Checker {
  private readonly hints: Hints;
  private readonly walk: Walk;
  private readonly fragmenter = new Fragmenter({ take: (it) => this.take(it), end: () => this.take(null) });
  private decoder?: TextDecoder;
  private firstBytes: number[] = [];
  private sample: (Fragment | null)[] = [];
  private sampleLength = 0;
  private chosen?: { best: Reading; rival?: Reading; reader: Reader };
  private verdicts?: Verdicts;
  private readonly skipped: { count: number; lines: { line: number; text: string }[] } = { count: 0, lines: [] };
  /** The line being read, with its text for as long as no part of it is a board's. */
  private current: { line: number; text?: string } = { line: 0 };

  constructor(hints: Hints, walk: Walk) {
    this.walk = walk;
    this.hints = hints;
  }

  write(bytes: Uint8Array): void {
    if (!this.decoder && this.firstBytes.length + bytes.length < 2) return void this.firstBytes.push(...bytes);
    this.decoder ??= decoderFor(Uint8Array.of(...this.firstBytes, ...bytes.subarray(0, 2)));
    this.fragmenter.write(this.decoder.decode(Uint8Array.from(this.firstBytes.splice(0)), { stream: true }));
    this.fragmenter.write(this.decoder.decode(bytes, { stream: true }));
  }

  *finish(): Steps<Findings> {
    this.fragmenter.write(this.decoder?.decode() ?? String.fromCharCode(...this.firstBytes));
    this.fragmenter.close();
    if (!this.chosen) this.choose(true);
    this.leaveLine();
    const { size, format } = this.hints;
    const verdicts = this.verdicts ?? (size === undefined ? undefined : new Verdicts(size, 0));
    if (!verdicts) {
      if (this.skipped.count === 0) throw badInput("check_empty");
      throw format ? badInput("check_none_in_format", { format }) : badInput("check_none");
    }
    const { n, base, solutions, invalid, duplicates, boards } = verdicts;
    const { best, rival } = this.chosen ?? {};
    return {
      n,
      valid: solutions.size,
      invalid,
      duplicates,
      ...(n <= MAX_SPLIT_SIZE ? yield* coverageOf(solutions, n, this.walk) : {}),
      readAs: best ? readAs({ ...best, n, base }) : { format: "none", description: message("notation_none"), n },
      rival: rival && { ...readAs(rival), valid: rival.valid, invalid: rival.invalid },
      skipped: this.skipped,
      boards,
    };
  }

  private take(fragment: Fragment | null): void {
    if (this.chosen) return this.read(fragment);
    if (fragment || this.sample.at(-1)) this.sample.push(fragment);
    this.sampleLength += fragment?.text.length ?? 0;
    // A huge first line may be only a header.
    const isLong = this.sampleLength >= SAMPLE.characters && this.sample.length > 1;
    if (isLong || this.sample.length >= SAMPLE.fragments) this.choose(false);
  }

  /** A sample with no board in it is skipped, and the next one is tried. */
  private choose(isWhole: boolean): void {
    const { sample } = this;
    const { best, rival } = chooseReading(sample, isWhole, this.hints);
    this.chosen = best && { best, rival, reader: best.dialect.reader(best.n, (entry) => this.add(entry, best)) };
    [this.sample, this.sampleLength] = [[], 0];
    for (const fragment of sample) this.read(fragment);
  }

  private read(fragment: Fragment | null): void {
    if (!fragment) return this.chosen?.reader.end();
    const isUsed = this.chosen?.reader.take(fragment);
    if (fragment.line !== this.current.line) {
      this.leaveLine();
      this.current = { line: fragment.line, text: "" };
    }
    const { text } = this.current;
    this.current.text = isUsed || text === undefined ? undefined : (text + fragment.text).slice(0, MAX_EXCERPT_LENGTH);
  }

  private leaveLine(): void {
    const { line, text } = this.current;
    if (text !== undefined && this.skipped.count++ < MAX_LISTED_SKIPS)
      this.skipped.lines.push({ line, text: text.trim() });
  }

  private add(entry: Entry, { n, base, notation }: Reading): void {
    const isFromOne = (): boolean => notation.hasBase === true && !Array.prototype.includes.call(entry.columns, 0);
    this.verdicts ??= n > 0 ? new Verdicts(n, base) : new Verdicts(entry.size, this.hints.base ?? Number(isFromOne()));
    this.verdicts.add(entry);
  }
}

function readAs({ notation, dialect, n, base }: Reading): ReadAs {
  const counting = notation.hasBase && message("notation_base", { base });
  const description = joined(
    "phrases",
    [notation.description, dialect.detail, counting].filter((it) => it !== undefined),
  );
  return { format: notation.name, description, n, base: notation.hasBase && base };
}
