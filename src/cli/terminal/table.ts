// Sets rows of text in aligned columns.

import { stripVTControlCharacters } from "node:util";

/** The first `textColumns` columns are set to the left. The others hold figures, and are set to the right. */
export function tableLines(rows: readonly (readonly string[])[], textColumns = 1): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => widthOf(row[column]))));
  const padded = (cell: string, column: number): string => {
    const padding = " ".repeat(widths[column] - widthOf(cell));
    return column < textColumns ? cell + padding : padding + cell;
  };
  return rows.map((row) => row.map(padded).join("  ").trimEnd());
}

/** A colour takes no room. */
function widthOf(cell: string): number {
  return stripVTControlCharacters(cell).length;
}
