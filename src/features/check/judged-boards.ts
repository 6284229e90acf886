import { MAX_SPLIT_SIZE } from "../../board/index.js";
import type { Walk } from "../../engines/backtrack/walk.js";
import type { Steps } from "../../engines/steps.js";
import { coverageOf } from "./coverage.js";
import { type Cause, Symptoms, isSameEntry } from "./diagnosis.js";
import type { BoardVerdict, SizeFindings } from "./findings.js";
import type { Entry } from "./notations/reader.js";
import { type Hints, type Reading, sizeFor } from "./reading.js";
import type { Anchor } from "./totals/printed.js";
import { type Ledger, Verdicts } from "./verdicts.js";

/** The boards of one notation, and where it has come to. */
interface Stream {
  readonly bySize: Map<number, Verdicts>;
  readonly base: number;
  /** The size of the last whole board, which a broken one is taken to have too. */
  n: number;
  line: number;
  place: number;
}

const MAX_RUNS = 10_000;

/** Judges each board at its own size. */
export class JudgedBoards {
  readonly runs: Anchor[] = [];
  private readonly hints: Hints;
  private readonly streams = new Map<Reading, Stream>();
  private readonly ledger: Ledger = { listed: 0, symptoms: new Symptoms() };
  private first?: Entry;
  private isAllAlike = true;

  constructor(hints: Hints) {
    this.hints = hints;
  }

  add(entry: Entry, reading: Reading): void {
    const stream = this.streams.get(reading) ?? this.begin(entry, reading);
    const { bySize, base } = stream;
    const { line } = entry;
    const usual = bySize.has(entry.size) ? entry.size : stream.n;
    const n = this.hints.size ?? sizeFor(entry, Math.max(usual, Math.min(2, entry.size)), base);
    if ((n !== stream.n || bySize.size === 0) && this.runs.length < MAX_RUNS) this.runs.push({ line, n });
    if (!bySize.has(n)) bySize.set(n, new Verdicts(n, base, this.ledger));
    stream.place = line === stream.line ? stream.place + 1 : 1;
    stream.line = line;
    stream.n = n;
    bySize.get(n)!.add(entry, { line, place: stream.place });
    this.first ??= entry;
    this.isAllAlike &&= isSameEntry(this.first, entry);
  }

  /** The size and the base that a reading turned out to have. */
  settled(reading: Reading): Reading | undefined {
    const stream = this.streams.get(reading);
    return stream && { ...reading, n: largestIn([...stream.bySize.values()], (it) => it.count).n, base: stream.base };
  }

  *finish(walk: Walk): Steps<{ sizes: SizeFindings[]; boards: BoardVerdict[]; diagnosis: Cause[] }> {
    const bySize = new Map<number, Verdicts>();
    for (const verdicts of [...this.streams.values()]
      .flatMap((stream) => [...stream.bySize.values()])
      .toSorted((a, b) => b.count - a.count)) {
      if (bySize.has(verdicts.n)) bySize.get(verdicts.n)!.absorb(verdicts);
      else bySize.set(verdicts.n, verdicts);
    }
    const { size } = this.hints;
    if (size && !bySize.has(size)) bySize.set(size, new Verdicts(size, 0, this.ledger));
    const sizes: SizeFindings[] = [];
    for (const { n, base, solutions, invalid, duplicates } of [...bySize.values()].toSorted((a, b) => a.n - b.n)) {
      const coverage = n <= MAX_SPLIT_SIZE ? yield* coverageOf(solutions, n, walk, invalid + duplicates === 0) : {};
      sizes.push({ n, base, valid: solutions.size, invalid, duplicates, ...coverage });
    }
    this.runs.sort((a, b) => a.line - b.line);
    return {
      sizes,
      boards: inOrder([...bySize.values()].flatMap(({ boards }) => boards)),
      diagnosis: this.causesOf(sizes),
    };
  }

  private begin(entry: Entry, reading: Reading): Stream {
    const isFromOne = reading.notation.hasBase === true && !Array.prototype.includes.call(entry.columns, 0);
    const base = reading.n > 0 ? reading.base : (this.hints.base ?? Number(isFromOne));
    const stream = { bySize: new Map(), base, n: reading.n || entry.size, line: 0, place: 0 };
    this.streams.set(reading, stream);
    return stream;
  }

  private causesOf(sizes: readonly SizeFindings[]): Cause[] {
    const sum = (name: "valid" | "invalid" | "duplicates"): number => sizes.reduce((all, size) => all + size[name], 0);
    const alike: Cause[] =
      this.isAllAlike && sum("valid") + sum("invalid") + sum("duplicates") > 1 ? ["all-alike"] : [];
    if (sum("duplicates") > 0) return alike;
    if (sum("invalid") > 0) return [...this.ledger.symptoms.causes, ...alike];
    const incomplete = sizes.filter(({ firstMissing }) => firstMissing);
    return incomplete.length > 0 && incomplete.every(({ missingColumns }) => missingColumns) ? ["missing-column"] : [];
  }
}

/** The one with the most boards; on a tie, the largest. */
export function largestIn<Size extends { n: number }>(sizes: readonly Size[], boardsOf: (size: Size) => number): Size {
  return sizes.reduce((best, size) => ((boardsOf(size) - boardsOf(best) || size.n - best.n) > 0 ? size : best));
}

/** A place is kept only where a line holds several boards. */
function inOrder(boards: readonly BoardVerdict[]): BoardVerdict[] {
  const shared = new Set(boards.filter(({ place }) => place! > 1).map(({ line }) => line));
  return boards
    .toSorted((a, b) => a.line - b.line || a.place! - b.place!)
    .map((board) => ({
      ...board,
      place: shared.has(board.line) ? board.place : undefined,
      ofPlace: shared.has(board.of!) || board.ofPlace! > 1 ? board.ofPlace : undefined,
    }));
}
