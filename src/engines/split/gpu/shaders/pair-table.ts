// A workgroup's pair table: for each two rows of P, and each two columns for their queens, a line with the Q entries of
// its block that neither queen attacks. Rows that are left over have a line for each column.

import { SLICES } from "./summaries.js";

export interface PairTable {
  /** P's queens, and the columns that they choose from. */
  readonly size: number;
  readonly width: number;
  /** The vectors of Q in a line. */
  readonly vectors: number;
  readonly pairs: number;
}

const VECTOR_BYTES = 16;

export function linesIn({ size, width, pairs }: PairTable): number {
  return Math.max(1, pairs * width ** 2 + (size - 2 * pairs) * width);
}

/** The table that fits in `bytes`: with fewer vectors where it must, and then with fewer rows in pairs. */
export function pairTableOf(size: number, width: number, vectors: number, bytes: number): PairTable {
  let table = { size, width: Math.max(1, width), vectors, pairs: size >> 1 };
  while (VECTOR_BYTES * table.vectors * linesIn(table) > bytes && table.pairs > 0) {
    table = table.vectors > 1 ? { ...table, vectors: table.vectors / 2 } : { ...table, pairs: table.pairs - 1 };
  }
  return table;
}

/** The lines that a P entry's `code` names. They are written out, so that each offset is a constant. */
function linesOfCode({ size, width, pairs }: PairTable): string[] {
  const byte = (index: number): string => `((code.${index < 4 ? "x" : "y"} >> ${(index % 4) * 8}u) & 255u)`;
  const lines = Array.from({ length: pairs }, (_, pair) => `${pair * width ** 2}u + ${byte(pair)}`);
  for (let row = 2 * pairs; row < size; row++) {
    const digit = row % 2 === 1 ? ` / ${width}u` : row + 1 < size ? ` % ${width}u` : "";
    lines.push(`${pairs * width ** 2 + (row - 2 * pairs) * width}u + ${byte(row >> 1)}${digit}`);
  }
  return size === 0 ? ["0u"] : lines;
}

export function pairTableCode(table: PairTable, threads: number): string {
  const { size, width, vectors, pairs } = table;
  const pairLines = pairs * width ** 2;
  const lookups = linesOfCode(table).map((line) => `lines[(${line}) * ${vectors}u + vector]`);
  return /* wgsl */ `
var<workgroup> lines: array<vec4u, ${linesIn(table) * vectors}>;

fn attackers(join: Join, slice: u32, i: u32, column: u32) -> vec4u {
  if (i >= ${size}u) { return vec4u(); }
  let row = nibbleAt(join.rows, i);
  return slices[slice + join.rising + row + column] | slices[slice + ${SLICES.falling}u + join.falling - row + column];
}

fn fillLines(join: Join, firstVector: u32, thread: u32) {
  for (var at = thread; at < ${linesIn(table) * vectors}u; at += ${threads}u) {
    let line = at / ${vectors}u;
    let slice = (firstVector + at % ${vectors}u) * ${SLICES.count}u;
    let isPair = line < ${pairLines}u;
    let i = select(${2 * pairs}u + (line - ${pairLines}u) / ${width}u, line / ${width ** 2}u * 2u, isPair);
    var attacked = attackers(join, slice, i, line % ${width}u);
    if (isPair) { attacked |= attackers(join, slice, i + 1u, line % ${width ** 2}u / ${width}u); }
    lines[at] = slices[slice + ${SLICES.present}u] & ~attacked;
  }
}

fn fitting(code: vec2u, vector: u32) -> vec4u {
  return ${lookups.join(" & ")};
}`;
}
