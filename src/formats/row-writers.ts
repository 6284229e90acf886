// Two quick ways to write boards as bytes, both derived from the format's own text.

import type { PackedBoards } from "../board/index.js";
import { type Format, rowText } from "./format.js";

/** Writes `count` boards from `at` on, with the same `lead` before each. It may spoil 8 bytes after the last. */
export type RowWriter = (count: number, lead: Uint8Array, at: number) => void;

const WORD_BYTES = 8;
/** Room for what stands before a board's rows: a separator, and its number's label. */
const MAX_LEAD_WORDS = 8;

const encoder = new TextEncoder();

/**
 * The writer always reads from the start of `boards`. It closes over its arrays, and has a small function for one
 * board, because V8 then compiles in their addresses and lengths.
 */
export function rowWriter(format: Format, n: number, boards: PackedBoards, target: Uint8Array): RowWriter {
  const texts = Array.from({ length: n * n }, (_, square) => rowText(format, square % n, Math.floor(square / n), n));
  return format.marks ? stamping(texts, n, format.marks, boards, target) : wordByWord(texts, n, boards, target);
}

/** Copies empty boards, and sets their queens. */
function stamping(
  texts: string[],
  n: number,
  marks: NonNullable<Format["marks"]>,
  boards: PackedBoards,
  target: Uint8Array,
): RowWriter {
  let blankText = "";
  const offsets = new Uint16Array(n * n);
  for (const [square, text] of texts.entries()) {
    offsets[square] = blankText.length + text.indexOf(marks.queen);
    if (square % n === n - 1) blankText += text.replace(marks.queen, marks.empty);
  }
  const blank = encoder.encode(blankText);
  const queen = marks.queen.charCodeAt(0);
  const setQueens = (from: number, at: number): void => {
    for (let row = 0; row < n; row++) target[at + offsets[row * n + boards[from + row]]] = queen;
  };
  return (count, lead, start) => {
    const stride = lead.length + blank.length;
    target.set(lead, start);
    target.set(blank, start + lead.length);
    repeat(target.subarray(start, start + count * stride), stride);
    for (let board = 0; board < count; board++) setQueens(board * n, start + lead.length + board * stride);
  };
}

/** Fills `bytes` with copies of its first `length`, in a few long moves. */
function repeat(bytes: Uint8Array, length: number): void {
  for (let filled = length; filled < bytes.length; filled *= 2) bytes.copyWithin(filled, 0, filled);
}

/** Stores each row as one word, over the padding of the last. */
function wordByWord(texts: string[], n: number, boards: PackedBoards, target: Uint8Array): RowWriter {
  const lengths = Uint8Array.from(texts, (text) => text.length);
  if (lengths.some((length) => length > WORD_BYTES)) throw new RangeError("A row without marks must fit one word.");
  // A float is the widest thing that JavaScript moves quickly, and ASCII never spells a NaN.
  const words = new Float64Array(n * n);
  encoder.encodeInto(texts.map((text) => text.padEnd(WORD_BYTES)).join(""), new Uint8Array(words.buffer));
  const leadWords = new Float64Array(MAX_LEAD_WORDS);
  const view = new DataView(target.buffer, target.byteOffset);
  const writeBoard = (from: number, start: number, leadBytes: number): number => {
    for (let word = 0; word * WORD_BYTES < leadBytes; word++)
      view.setFloat64(start + word * WORD_BYTES, leadWords[word], true);
    let at = start + leadBytes;
    for (let row = 0; row < n; row++) {
      const square = row * n + boards[from + row];
      view.setFloat64(at, words[square], true);
      at += lengths[square];
    }
    return at;
  };
  return (count, lead, start) => {
    new Uint8Array(leadWords.buffer).set(lead);
    let at = start;
    for (let board = 0; board < count; board++) at = writeBoard(board * n, at, lead.length);
  };
}
