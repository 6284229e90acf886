// Reads which solution a user asks for: one by its number, the last, or a random one.

import { message, parseWholeNumber } from "../../text/index.js";

/** A solution's number, or a word for one that depends on how many there are. */
export type Target = bigint | "last" | "random";

export function parseNumber(text: string): bigint {
  return parseWholeNumber(text, { name: message("the_solution_number"), min: 1n });
}

export function parseTarget(text: string): Target {
  const word = text.trim().toLowerCase();
  return word === "last" || word === "random" ? word : parseNumber(text);
}

/** Where there are no solutions this is 1, the start of an empty list. */
export function numberAt(target: Exclude<Target, bigint>, total: bigint): bigint {
  if (total === 0n) return 1n;
  // With 128 bits against at most 58, the remainder is as good as uniform.
  const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
  return target === "last" ? total : (((high << 64n) | low) % total) + 1n;
}
