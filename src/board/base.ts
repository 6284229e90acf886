// The number of the first column.

import { type Range, checkWholeNumber, message, parseWholeNumber } from "../text/index.js";

const BASES: Range = { name: message("the_base"), min: 0n, max: 1n };

export function parseBase(text: string): 0 | 1 {
  return parseWholeNumber(text, BASES) === 0n ? 0 : 1;
}

export function checkBase(base: number): void {
  checkWholeNumber(base, BASES);
}
