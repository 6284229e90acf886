import type { Walk } from "../../engines/backtrack/walk.js";
import type { Steps } from "../../engines/steps.js";
import { type QueensError, badInput, decoderFor, decoderNamed, joined, message } from "../../text/index.js";
import type { Findings, ReadAs, SizeFindings } from "./findings.js";
import { JudgedBoards, largestIn } from "./judged-boards.js";
import { Fragmenter } from "./notations/fragments.js";
import type { Hints, Reading } from "./reading.js";
import { Sorter } from "./sorter.js";

/** Judges a text as it streams by. Memory goes with its different boards, not with its length. */
export class Checker {
  private readonly hints: Hints;
  private readonly walk: Walk;
  private readonly judged: JudgedBoards;
  private readonly sorter: Sorter;
  private readonly fragmenter: Fragmenter;
  private decoder?: TextDecoder;
  private firstBytes: number[] = [];

  constructor(hints: Hints, walk: Walk) {
    this.walk = walk;
    this.hints = hints;
    this.judged = new JudgedBoards(hints);
    this.sorter = new Sorter(hints, (entry, reading) => this.judged.add(entry, reading));
    this.fragmenter = new Fragmenter(this.sorter);
    if (hints.encoding !== undefined) this.decoder = decoderNamed(hints.encoding);
  }

  write(bytes: Uint8Array): void {
    if (!this.decoder && this.firstBytes.length + bytes.length < 2) return void this.firstBytes.push(...bytes);
    this.decoder ??= decoderFor(Uint8Array.of(...this.firstBytes, ...bytes.subarray(0, 2)));
    this.fragmenter.write(this.decoder.decode(Uint8Array.from(this.firstBytes.splice(0)), { stream: true }));
    this.fragmenter.write(this.decoder.decode(bytes, { stream: true }));
  }

  *finish(): Steps<Findings> {
    const { judged, sorter } = this;
    this.fragmenter.write(this.decoder?.decode() ?? String.fromCharCode(...this.firstBytes));
    this.fragmenter.close();
    sorter.finish();
    const { sizes, boards, diagnosis } = yield* judged.finish(this.walk);
    const countOf = ({ valid, invalid, duplicates }: SizeFindings): number => valid + invalid + duplicates;
    const sum = (of: (size: SizeFindings) => number): number => sizes.reduce((all, size) => all + of(size), 0);
    const boardsOf = (n: number, line: number): number[] => {
      const own = boards.filter((board) => board.n === n);
      const soFar = own.filter((board) => board.line <= line).length;
      const ofSize = sizes.filter((size) => size.n === n).flatMap((size) => [countOf(size), size.valid]);
      // A running count may stand under each board, or above it.
      return [...ofSize, sum(countOf), soFar, Math.min(soFar + 1, own.length)].filter((count) => count > 0);
    };
    const totals = sorter.totals.resolve(judged.runs, boardsOf, this.hints.size);
    if (sizes.length === 0 && totals.length === 0) throw this.nothingFound();

    const main =
      sizes.length > 0 ? largestIn(sizes, countOf) : { n: Math.max(...totals.map((total) => total.sizes[0])), base: 0 };
    const [best, ...others] = sorter.readings.flatMap((reading) => judged.settled(reading) ?? []);
    const rival = others.some(({ notation }) => notation === sorter.rival?.notation) ? undefined : sorter.rival;
    const none = { format: "none", description: message("notation_none"), n: main.n };
    return {
      ...main,
      valid: sum((size) => size.valid),
      invalid: sum((size) => size.invalid),
      duplicates: sum((size) => size.duplicates),
      sizes,
      totals,
      diagnosis,
      readAs: best ? readAs(best) : none,
      alsoReadAs: others.map(readAs),
      rival: rival && { ...readAs(rival), valid: rival.valid, invalid: rival.invalid },
      skipped: sorter.skipped,
      cutShort: { count: sorter.cutShort.count, lines: [...sorter.cutShort.lines] },
      boards,
    };
  }

  private nothingFound(): QueensError {
    const { skipped, cutShort } = this.sorter;
    const { format } = this.hints;
    if (cutShort.count > 0) return badInput("check_only_cut");
    if (skipped.count === 0) return badInput("check_empty");
    return format ? badInput("check_none_in_format", { format }) : badInput("check_none");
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
