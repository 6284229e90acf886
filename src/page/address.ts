// The page's address, which holds its state, and the names of the values in it.

import { MAX_SEARCH_SIZE } from "../board/index.js";

/** The page's whole state, as in `#/solutions?n=18`. Values are as typed, so each reader checks its own. */
export interface Address {
  readonly view: View;
  readonly values: Readonly<Record<string, string | undefined>>;
}

export const VIEWS = ["solutions", "watch", "board", "check", "compare"] as const;
export type View = (typeof VIEWS)[number];

/** The largest board that is solved and drawn. Watch and Compare stop at the largest size of a search. */
export const MAX_DRAWN_SIZE = 1_000_000;

export function maxSizeOf(view: View): number {
  return view === "watch" || view === "compare" ? MAX_SEARCH_SIZE : MAX_DRAWN_SIZE;
}

export const DEFAULT_SIZE = "8";
const COMPARED_SIZE = "16";
/** Every program counts this size quickly, so Compare opens at it. */
const FIRST_COMPARED_SIZE = "12";

/** What the size field shows. In Compare that is the last size to time, which a first size must not overtake. */
export function shownSize({ view, values: { n, from, to } }: Address): string {
  if (view !== "compare") return n ?? DEFAULT_SIZE;
  const isOvertaken = Number(from) > Number(n) && Number(n) < Number(COMPARED_SIZE);
  return to ?? (isOvertaken ? undefined : n) ?? (from === undefined ? FIRST_COMPARED_SIZE : COMPARED_SIZE);
}

/** The values that hold a step of the search. */
export const STEP_NAMES = ["step", "event", "path", "nodes", "solutions"] as const;
/** The values that hold a position of Your board. */
export const POSITION_NAMES = ["queens", "blocks", "puzzle", "diagonals", "apply", "file"] as const;
/** The values that mean nothing at another size. */
export const SIZE_BOUND_NAMES = ["at", "seed", "slide", ...POSITION_NAMES, ...STEP_NAMES] as const;

/** The changes that take these values out of an address. */
export function without(names: readonly string[]): Address["values"] {
  return Object.fromEntries(names.map((name) => [name, undefined]));
}

export function parseAddress(hash: string): Address {
  const [, path, query] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return {
    view: VIEWS.find((view) => view === path.toLowerCase()) ?? VIEWS[0],
    values: Object.fromEntries(new URLSearchParams(query)),
  };
}

export function formatAddress({ view, values }: Address): string {
  const given = Object.entries(values).filter((entry): entry is [string, string] => entry[1] !== undefined);
  const query = String(new URLSearchParams(given)).replaceAll("%2C", ",");
  return query === "" ? `#/${view}` : `#/${view}?${query}`;
}
