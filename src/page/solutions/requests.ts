// What the address asks of the Solutions view.

import { MAX_KNOWN_SIZE, MAX_SEARCH_SIZE, MAX_SPLIT_SIZE } from "../../board/index.js";
import { type CountRequest, DEFAULT_ENGINE, type EngineName, engineNamed } from "../../features/count/index.js";
import { type PageRequest, parseNumber, parseTarget } from "../../features/list/index.js";
import { parseThreads } from "../../runtime/index.js";
import type { Address } from "../address.js";
import { attempt } from "../attempt.js";

export const PAGE_LENGTH = 12;

/** From n = 30 the first solution in order takes seconds to find, so examples are shown unless the address asks for more. */
export function showsExamples(n: number, { at, show, engine }: Address["values"]): boolean {
  return n > MAX_SEARCH_SIZE || (n > MAX_KNOWN_SIZE && (at ?? show ?? engine) === undefined);
}

/** The address's `at`. The first number is left out, unless the address would then show examples. */
export function atOf(number: bigint, n: number): string | undefined {
  return number === 1n && n <= MAX_KNOWN_SIZE ? undefined : String(number);
}

/** The GPU counts only where the address names its engine, and does not say `gpu=off`. */
export function countRequestOf(
  n: number,
  { engine, threads, gpu }: Address["values"],
): CountRequest & { readonly engine: EngineName } {
  const { name, fallback = name } = engineNamed(engine ?? DEFAULT_ENGINE);
  return {
    n,
    engine: gpu === "off" ? fallback : name,
    threads: threads === undefined ? undefined : parseThreads(threads),
  };
}

/** The changes that have the address ask for this engine. The default is left out, unless examples would hide its count. */
export function engineChanges(n: number, name: string = DEFAULT_ENGINE): Address["values"] {
  const mustName = n > MAX_KNOWN_SIZE && n <= MAX_SPLIT_SIZE;
  return { engine: name === DEFAULT_ENGINE && !mustName ? undefined : name, gpu: undefined };
}

/** The address's number of threads. A bad one is taken as none, as the count card reports it. */
export function threadsOf({ threads = "" }: Address["values"]): number | undefined {
  return attempt(() => parseThreads(threads)).value;
}

/** The words that people put around a number, as in "No. 22", "solution #22 of 92", "22nd" and "第 22 个解". */
const LABELLED =
  /^(?:(?:solution|number|no|nr|第|[#(.:])\s*)*(.*?)\s*(?:(?<=\d)(?:st|nd|rd|th)|个解?|[).:]+)?(?:\s*(?:of |\(共).*)?$/is;

/** The number or the word in what was typed into Go. There is none if the text may be a board. */
export function targetTextIn(typed: string, n: number): string | undefined {
  if (typed.trim().includes("\n")) return undefined;
  const [, text] = LABELLED.exec(typed.trim().normalize("NFKC"))!;
  // From n = 4 to 10, no solution's number has n digits, so these are columns that are run together.
  if (n >= 4 && /^\d+$/.test(text) && text.length === n && new Set(text).size === n) return undefined;
  // A wrong number, such as -3 or 8.5, gets the error of a number.
  return /^[-+−]?[\d.]*$/.test(text) || attempt(() => parseTarget(text)).value ? text : undefined;
}

export function pageRequestOf(n: number, values: Address["values"]): PageRequest {
  const { at, show } = values;
  return {
    n,
    first: parseNumber(at ?? "1"),
    threads: threadsOf(values),
    length: show === "page" ? PAGE_LENGTH : 1,
  };
}
