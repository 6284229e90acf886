// A sentence for each queen, in any words: the same line again and again, with other numbers in it.

import { type Fragment, lineOf, shapeOf } from "./fragments.js";
import { MIN_TELLING_SIZE } from "./reader.js";
import type { Add } from "./squares.js";

const MAX_SENTENCE_LENGTH = 120;
/** Of two or three numbers, these may be the row and the column. */
const PLACES = [
  [1, 2],
  [0, 1],
  [0, 2],
] as const;

/** "1st" is as "2nd", and the last line's full stop as the others' commas. */
function wordingOf(line: string): string {
  return shapeOf(line.replace(/(?<=\d)(?:st|nd|rd|th)\b/g, "")).replace(/^[^\p{L}\d]+|[^\p{L}\d]{1,9}$/gu, "");
}

export function sentenceParsers(sample: readonly Fragment[]): ((line: string, add: Add) => void)[] {
  const times = new Map<string, number>();
  for (const [index, fragment] of sample.entries()) {
    const line = fragment.line === sample[index - 1]?.line ? "" : lineOf(fragment);
    if (line.length > MAX_SENTENCE_LENGTH || !/\p{L}/u.test(line) || ![2, 3].includes(numbersOf(line).length)) continue;
    times.set(wordingOf(line), (times.get(wordingOf(line)) ?? 0) + 1);
  }
  const [wording, most] = [...times].reduce((best, other) => (other[1] > best[1] ? other : best), ["", 0]);
  if (most < MIN_TELLING_SIZE) return [];
  return PLACES.filter(([, last]) => last < numbersOf(wording).length).map(([row, column]) => (line, add) => {
    if (line.length <= MAX_SENTENCE_LENGTH && wordingOf(line) === wording)
      add(numbersOf(line)[row], numbersOf(line)[column]);
  });
}

function numbersOf(line: string): number[] {
  return line.match(/\d+/g)?.map(Number) ?? [];
}
