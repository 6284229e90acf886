// What the address asks of the Solutions view.

import { type CountRequest, DEFAULT_ENGINE, engineNamed } from "../../features/count/index.js";
import { type PageRequest, parseNumber } from "../../features/list/index.js";
import { parseThreads } from "../../runtime/index.js";
import type { Address } from "../address.js";
import { attempt } from "../attempt.js";

export interface PageCountRequest extends CountRequest {
  /** Lets the page take the GPU in place of the engine, where that is quicker. */
  readonly mayUseGpu?: boolean;
}

export const PAGE_LENGTH = 12;

export function countRequestOf(n: number, { engine, threads, gpu }: Address["values"]): PageCountRequest {
  return {
    n,
    engine: engineNamed(engine ?? DEFAULT_ENGINE).name,
    mayUseGpu: engine === undefined && gpu !== "off",
    threads: threads === undefined ? undefined : parseThreads(threads),
  };
}

/** The address's number of threads. A bad one is taken as none, as the count card reports it. */
export function threadsOf({ threads = "" }: Address["values"]): number | undefined {
  return attempt(() => parseThreads(threads)).value;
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
