import type { Puzzle, Square } from "../../board/index.js";
import { boardPieces } from "../../formats/one-board.js";
import { puzzleJson } from "../../formats/puzzle/named.js";
import { formatNamed } from "../../formats/registry.js";

/** One solution: in a format, or as the queens of this puzzle. */
export type SolutionFile = { readonly columns: Uint32Array } & (
  { readonly format: string } | { readonly puzzle: Puzzle }
);

export function blobOf(file: SolutionFile): Blob {
  if ("format" in file) return new Blob([...boardPieces(formatNamed(file.format), file.columns)]);
  const queens = Array.from(file.columns, (column, row): Square => [row, column]);
  return new Blob([puzzleJson({ ...file.puzzle, queens })]);
}
