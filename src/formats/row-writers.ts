// Two quick ways to write a board's rows as bytes, both derived from the format's own text.

import type { PackedBoards } from "../board/board.js";
import { type Format, rowText } from "./format.js";

/** Writes the board that begins at `start`, and returns where its text ends. It may spoil 8 bytes more. */
export type RowWriter = (boards: PackedBoards, start: number, at: number) => number;

const WORD_BYTES = 8;

const encoder = new TextEncoder();

export function rowWriter(format: Format, n: number, target: Uint8Array): RowWriter {
  const texts = Array.from({ length: n * n }, (_, square) => rowText(format, square % n, Math.floor(square / n), n));
  return format.marks ? stamping(texts, n, format.marks, target) : wordByWord(texts, n, target);
}

/** Copies an empty board, and sets its queens. */
function stamping(texts: string[], n: number, marks: NonNullable<Format["marks"]>, target: Uint8Array): RowWriter {
  let blankText = "";
  const offsets = new Uint16Array(n * n);
  for (const [square, text] of texts.entries()) {
    offsets[square] = blankText.length + text.indexOf(marks.queen);
    if (square % n === n - 1) blankText += text.replace(marks.queen, marks.empty);
  }
  const blank = encoder.encode(blankText);
  const queen = marks.queen.charCodeAt(0);
  return (boards, start, at) => {
    target.set(blank, at);
    for (let row = 0; row < n; row++) target[at + offsets[row * n + boards[start + row]]] = queen;
    return at + blank.length;
  };
}

/** Stores each row as one word, over the padding of the last. */
function wordByWord(texts: string[], n: number, target: Uint8Array): RowWriter {
  const lengths = Uint8Array.from(texts, (text) => text.length);
  if (lengths.some((length) => length > WORD_BYTES)) throw new RangeError("A row without marks must fit one word.");
  const padded = encoder.encode(texts.map((text) => text.padEnd(WORD_BYTES)).join(""));
  const words = new DataView(padded.buffer, padded.byteOffset);
  const view = new DataView(target.buffer, target.byteOffset);
  return (boards, start, from) => {
    let at = from;
    for (let row = 0; row < n; row++) {
      const square = row * n + boards[start + row];
      // A float is the widest thing that JavaScript moves quickly, and ASCII never spells a NaN.
      view.setFloat64(at, words.getFloat64(square * WORD_BYTES, true), true);
      at += lengths[square];
    }
    return at;
  };
}
