// Reads totals that no label names. Only their figures tell them from nodes or times.

import { MAX_SEARCH_SIZE } from "../../../board/index.js";
import { publishedCount } from "../../count/index.js";
import type { TotalClaim } from "./claims.js";
import type { Reading } from "./block.js";

export interface Figure {
  readonly line: number;
  readonly n: number;
  readonly said?: bigint;
  readonly text: string;
}

export function isExact({ n, said }: Figure): boolean {
  return said !== undefined && (said === publishedCount(n) || said === publishedCount(n, "classes"));
}

/** Half of them are right, or two thirds are within about twice the right total. Each is still judged. */
export function looksLikeTotals(figures: readonly Figure[], { format }: Reading): boolean {
  if (!figures.every(({ n }) => n >= 0 && n <= MAX_SEARCH_SIZE)) return false;
  const near = figures.filter(({ n, said }) => {
    const ratio = (Number(said) + 1) / (Number(publishedCount(n)) + 1);
    return ratio > 0.45 && ratio < 2.2;
  });
  const right = figures.filter(isExact);
  return format === "totals" || 2 * right.length >= figures.length || 3 * near.length >= 2 * figures.length;
}

export function claimFigure({ line, n, said, text }: Figure, reader: Reading, classes?: TotalClaim["classes"]): void {
  if (said === undefined) reader.claim({ kind: "unclear", line, doubt: "total", text });
  else reader.claim({ kind: "total", line, n, said, wording: "table", classes });
}

/** Returns whether the figures were taken for totals. */
export function claimIfTotals(figures: readonly Figure[], reader: Reading): boolean {
  if (!looksLikeTotals(figures, reader)) return false;
  for (const figure of figures) claimFigure(figure, reader);
  return true;
}
