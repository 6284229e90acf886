// Who counted a part, so that the parts of a faulty machine can be found.

import { VERSION, badInput, printable, quote } from "../../../text/index.js";

/** What counted some of the units. Earlier releases recorded less of it. */
export interface Contributor {
  /** The label that the user gave. No host or user name is ever recorded unasked. */
  readonly machine?: string;
  readonly engine: string;
  readonly adapter?: string;
  /** Names one run of a cluster's GPU worker, so that its units can be dropped if that GPU proves faulty. */
  readonly run?: string;
  /** The version of Queens. */
  readonly queens?: string;
  /** In UTC, as in 2026-12-31. */
  readonly day?: string;
}

export const FIELDS = ["machine", "engine", "adapter", "run", "queens", "day"] satisfies (keyof Contributor)[];
const MAX_LABEL_LENGTH = 64;

const known = new Map<string, Contributor>();

/** The one object for these fields, so that contributors compare by identity. A long count joins millions of lists. */
export function contributor(fields: Contributor): Contributor {
  const key = JSON.stringify(fields, FIELDS);
  if (!known.has(key)) known.set(key, JSON.parse(key));
  return known.get(key)!;
}

/** This release, today. */
export function contributorNow(fields: Omit<Contributor, "queens" | "day">): Contributor {
  return contributor({ ...fields, queens: VERSION, day: new Date().toISOString().slice(0, 10) });
}

/** Whether each name is one of the contributor's fields, in any case. */
export function answersTo(who: Contributor, names: readonly string[]): boolean {
  const own = Object.values(who).map((name: string) => name.toLowerCase());
  return names.every((name) => own.includes(name.trim().toLowerCase()));
}

export function parseLabel(text: string): string {
  const label = text.trim();
  if (label !== "" && label.length <= MAX_LABEL_LENGTH && printable(label) === label) return label;
  throw badInput("bad_machine_label", { label: quote(text), max: MAX_LABEL_LENGTH });
}
