// Turns packed boards into a format's bytes without making a string: n = 15 is a gigabyte of grids.

import type { PackedBoards } from "../board/board.js";
import type { Format } from "./format.js";
import { type RowWriter, rowWriter } from "./row-writers.js";

/** Small enough to stay in the processor's cache until it is written. */
const PIECE_BYTES = 2 ** 18;
/** More than any one board with its number. */
const SLACK_BYTES = 2 ** 13;
const [ZERO, NINE] = [0x30, 0x39];

const encoder = new TextEncoder();

export type Piece = Uint8Array<ArrayBuffer>;

export class ListWriter {
  private readonly format: Format;
  private readonly n: number;
  private readonly writeRows: RowWriter;
  private readonly bytes = new Uint8Array(PIECE_BYTES + SLACK_BYTES);
  private number: bigint;
  /** What comes before the next board's rows: the separator, and its number if the format has one. */
  private lead = new Uint8Array();
  private filled: number;
  private isEmpty = true;

  constructor(format: Format, n: number, first: bigint) {
    this.format = format;
    this.n = n;
    this.writeRows = rowWriter(format, n, this.bytes);
    this.number = first;
    this.filled = encoder.encodeInto(format.opening(n), this.bytes).written;
  }

  /** A piece is valid only until the next is asked for. The first also holds the opening. */
  *write(boards: PackedBoards): Generator<Piece, void, void> {
    for (let start = 0; start < boards.length;) {
      start = this.fill(boards, start);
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

  /** Writes boards while there is room, and returns where it stopped. */
  private fill(boards: PackedBoards, from: number): number {
    const { n, bytes, writeRows } = this;
    let [start, at] = [from, this.filled];
    this.setLead(0);
    for (; start < boards.length && at < PIECE_BYTES; start += n) {
      const { lead } = this;
      for (let index = 0; index < lead.length; index++) bytes[at++] = lead[index];
      at = writeRows(boards, start, at);
      if (this.isEmpty || !this.countUp()) {
        this.isEmpty = false;
        this.setLead((start - from) / n + 1);
      }
    }
    this.number += BigInt((start - from) / n);
    this.filled = at;
    return start;
  }

  private setLead(offset: number): void {
    const { separator, numbering } = this.format;
    const label = numbering?.join(String(this.number + BigInt(offset))) ?? "";
    this.lead = encoder.encode((this.isEmpty ? "" : separator) + label);
  }

  /** Adds one to the lead's number in place. False when that needs another digit. */
  private countUp(): boolean {
    const { lead } = this;
    const { numbering } = this.format;
    if (!numbering) return true;
    let at = lead.length - numbering[1].length - 1;
    while (at >= 0 && lead[at] === NINE) lead[at--] = ZERO;
    if (at < 0 || lead[at] < ZERO || lead[at] > NINE) return false;
    lead[at]++;
    return true;
  }
}
