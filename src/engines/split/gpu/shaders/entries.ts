// What all the shaders know of a list. An entry is one placement of a class, in two buffers:
//
//   diagonals   x: rising, and bit 31 for "present"    y: falling    both counted across the whole board
//   codes       a byte for each two rows (first column + width × second), and the slot in the top of y
//
// A dispatch has a record for each y, of which it runs the workgroups from `firstGroup` on.

import type { Tuning } from "../tuning.js";

/** Q is bit-sliced in vectors of four words. */
export const WORD_ENTRIES = 32;
export const VECTOR_ENTRIES = 128;
/** P is passed over in chunks of a word's length, and in spans of one chunk for each thread. */
export const CHUNK_ENTRIES = 32;
export const Q_SLOT_SHIFT = 16;
export const VECTOR_WORDS = ["x", "y", "z", "w"];

export function spanOf({ sparseThreads }: Tuning): number {
  return CHUNK_ENTRIES * sparseThreads;
}

/** Over twelve rows take a seventh byte, but have so few column sets that one byte is enough for the slot. */
export function pSlotShift(rowCount: number): number {
  return rowCount > 12 ? 24 : 16;
}

/** Declares the buffers in the order of their bindings. */
export function bindings(read: readonly string[], written: readonly string[]): string {
  return [...read.map((buffer) => `> ${buffer}`), ...written.map((buffer) => `, read_write> ${buffer}`)]
    .map((rest, index) => `@group(0) @binding(${index}) var<storage${rest};`)
    .join("\n");
}

/** The size of `List`, rounded up to the alignment of its vector. */
export const LIST_WORDS = 22;

export const ENTRIES: string = /* wgsl */ `
struct List {
  firstGroup: u32, groups: u32,
  // A nibble for each row, and the bit of the diagonals through column 0 of row 0.
  rows: vec2u, rising: u32, falling: u32,
  size: u32, width: u32, parity: u32,
  slots: u32, slotCount: u32, slotShift: u32,
  // Sorted by a key of so many bits or, with none, by slot. Each bucket's length is rounded up by padding.
  keyBits: u32, padding: u32, marks: u32, buckets: u32,
  prefixRows: u32, firstPrefix: u32, prefixCount: u32,
  index: u32, start: u32,
}

const PRESENT = 0x80000000u;

fn nibbleAt(nibbles: vec2u, i: u32) -> u32 {
  return (select(nibbles.x, nibbles.y, i >= 8u) >> ((i & 7u) * 4u)) & 15u;
}

fn clash(a: vec2u, b: vec2u) -> bool {
  return ((a.x & b.x) | (a.y & b.y)) != 0u;
}
`;
