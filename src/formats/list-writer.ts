// Turns packed boards into a format's bytes without making a string: n = 15 is a gigabyte of grids.

import type { PackedBoards } from "../board/board.js";
import { type Format, rowText } from "./format.js";

/** Small enough to stay in the processor's cache until it is written. */
const PIECE_BYTES = 2 ** 18;
/** More than any one board with its number, and the padding of its last word. */
const SLACK_BYTES = 2 ** 13;
const WORD_BYTES = 8;
const [ZERO, NINE] = [0x30, 0x39];

const encoder = new TextEncoder();

export type Piece = Uint8Array<ArrayBuffer>;

export class ListWriter {
  private readonly format: Format;
  private readonly n: number;
  private readonly rows: RowTexts;
  private readonly bytes = new Uint8Array(PIECE_BYTES + SLACK_BYTES);
  private readonly view = new DataView(this.bytes.buffer);
  private number: bigint;
  /** What comes before the next board's rows: the separator, and its number if the format has one. */
  private lead = new Uint8Array();
  private filled: number;
  private isEmpty = true;

  constructor(format: Format, n: number, first: bigint) {
    this.format = format;
    this.n = n;
    this.rows = new RowTexts(format, n);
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
    const { n, bytes, view, rows } = this;
    let [start, at] = [from, this.filled];
    this.setLead(0);
    for (; start < boards.length && at < PIECE_BYTES; start += n) {
      const { lead } = this;
      for (let index = 0; index < lead.length; index++) bytes[at++] = lead[index];
      at = rows.copy(boards, start, view, at);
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

/** The text of every row with its queen in every column, to be copied a word at a time. */
class RowTexts {
  private readonly n: number;
  private readonly wordsEach: number;
  /** Floats are the widest thing that JavaScript moves quickly, and ASCII never spells a NaN. */
  private readonly words: Float64Array;
  private readonly lengths: Uint8Array;

  constructor(format: Format, n: number) {
    const texts = Array.from({ length: n * n }, (_, index) => rowText(format, index % n, Math.floor(index / n), n));
    this.n = n;
    this.lengths = Uint8Array.from(texts, (text) => text.length);
    this.wordsEach = Math.ceil(Math.max(...this.lengths) / WORD_BYTES);
    const padded = encoder.encode(texts.map((text) => text.padEnd(this.wordsEach * WORD_BYTES)).join(""));
    const view = new DataView(padded.buffer, padded.byteOffset);
    this.words = Float64Array.from({ length: padded.length / WORD_BYTES }, (_, word) =>
      view.getFloat64(word * WORD_BYTES, true),
    );
  }

  /** Returns where the board ends. Each row overwrites the padding of the last. */
  copy(boards: PackedBoards, start: number, target: DataView, from: number): number {
    const { n, wordsEach, words, lengths } = this;
    let at = from;
    for (let row = 0; row < n; row++) {
      const text = row * n + boards[start + row];
      for (let word = 0; word < wordsEach; word++) {
        target.setFloat64(at + word * WORD_BYTES, words[text * wordsEach + word], true);
      }
      at += lengths[text];
    }
    return at;
  }
}
