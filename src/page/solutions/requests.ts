// What the address asks of the Solutions view.

import { parseWholeNumber } from "../../board/whole-number.js";
import { DEFAULT_ENGINE, engineNamed } from "../../engines/registry.js";
import type { CountRequest } from "../../jobs/count.js";
import { parseThreads } from "../../jobs/job.js";
import type { PageRequest } from "../../jobs/pages.js";
import type { Address } from "../address.js";

export const PAGE_LENGTH = 12;

export function countRequestOf(n: number, { engine, threads }: Address["values"]): CountRequest {
  return {
    n,
    engine: engineNamed(engine ?? DEFAULT_ENGINE).name,
    threads: threads === undefined ? undefined : parseThreads(threads),
  };
}

export function pageRequestOf(n: number, { at, show }: Address["values"]): PageRequest {
  return {
    n,
    first: parseWholeNumber(at ?? "1", { name: "The solution number", min: 1n }),
    length: show === "page" ? PAGE_LENGTH : 1,
  };
}
