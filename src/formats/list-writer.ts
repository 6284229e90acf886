// Turns packed boards into a format's bytes without making a string: n = 15 is a gigabyte of grids.
// It works in runs: boards that are equally long, and whose numbers differ only in their last four digits.

import type { PackedBoards } from "../board/index.js";
import { type Format, rowText } from "./format.js";
import { type RowWriter, rowWriter } from "./row-writers.js";

/** The size of a piece of output: small enough to stay in the processor's cache until it is written. */
const PIECE_BYTES = 2 ** 18;
/** Room past a piece's end, for any one board with its number. */
const SLACK_BYTES = 2 ** 13;
/** The last digits of a number, which are stored as one word. */
const TAIL_DIGITS = 4;
const TAILS = 10 ** TAIL_DIGITS;
/** "0000" */
const ZEROS = 0x30303030;

const encoder = new TextEncoder();

export type Piece = Uint8Array<ArrayBuffer>;

export class ListWriter {
  private readonly format: Format;
  private readonly n: number;
  /** The length of one board's rows. */
  private readonly rowsBytes: number;
  private readonly writeRows: RowWriter;
  private readonly bytes = new Uint8Array(PIECE_BYTES + SLACK_BYTES);
  private readonly view = new DataView(this.bytes.buffer);
  /** The boards being written. Packed, they are never longer than their text. */
  private readonly run = new Uint8Array(PIECE_BYTES + SLACK_BYTES);
  private number: bigint;
  private filled: number;
  private isEmpty = true;

  constructor(format: Format, n: number, first: bigint) {
    this.format = format;
    this.n = n;
    this.rowsBytes = Array.from({ length: n }, (_, row) => rowText(format, row, row, n)).join("").length;
    this.writeRows = rowWriter(format, n, this.run, this.bytes);
    this.number = first;
    this.filled = encoder.encodeInto(format.opening(n), this.bytes).written;
  }

  /** A piece is valid only until the next is asked for. The first also holds the opening. */
  *write(boards: PackedBoards): Generator<Piece, void, void> {
    for (let start = 0; start < boards.length;) {
      while (start < boards.length && this.filled < PIECE_BYTES) start += this.writeRun(boards.subarray(start));
      yield this.take();
    }
  }

  end(): Piece {
    this.filled += encoder.encodeInto(this.format.closing, this.bytes.subarray(this.filled)).written;
    return this.take();
  }

  private take(): Piece {
    const piece = this.bytes.subarray(0, this.filled);
    this.filled = 0;
    return piece;
  }

  /** Writes the first run of these boards, as far as there is room, and returns its packed length. */
  private writeRun(boards: PackedBoards): number {
    const { n, number, filled } = this;
    const { separator, numbering } = this.format;
    // What comes before a board's rows: the separator, and its number if the format has one.
    const lead = encoder.encode((this.isEmpty ? "" : separator) + (numbering?.join(String(number)) ?? ""));
    const stride = lead.length + this.rowsBytes;
    const count = Math.min(boards.length / n, Math.ceil((PIECE_BYTES - filled) / stride), this.longestRun());
    this.run.set(boards.subarray(0, count * n));
    this.writeRows(count, lead, filled);
    if (numbering && count > 1)
      this.writeTails(filled + lead.length - numbering[1].length - TAIL_DIGITS, stride, count);
    this.isEmpty = false;
    this.number += BigInt(count);
    this.filled += count * stride;
    return count * n;
  }

  /** The first board stands alone, as it has no separator. So does one whose number is shorter than a tail. */
  private longestRun(): number {
    if (this.isEmpty) return 1;
    if (!this.format.numbering) return Infinity;
    return this.number < TAILS / 10 ? 1 : TAILS - this.tail;
  }

  private get tail(): number {
    return Number(this.number % BigInt(TAILS));
  }

  private writeTails(at: number, stride: number, count: number): void {
    const { view, tail } = this;
    for (let index = 0; index < count; index++) view.setUint32(at + index * stride, digitsOf(tail + index));
  }
}

/** Four ASCII digits, the first in the highest byte. */
function digitsOf(tail: number): number {
  const tens = (tail / 10) | 0;
  const hundreds = (tail / 100) | 0;
  const thousands = (tail / 1000) | 0;
  const digits =
    (thousands << 24) | ((hundreds - 10 * thousands) << 16) | ((tens - 10 * hundreds) << 8) | (tail - 10 * tens);
  return digits + ZEROS;
}
