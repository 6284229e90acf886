// A round is joins whose lists are in the GPU's memory together. A batch mostly needs only one.

import type { List } from "./list.js";
import type { Room } from "./room.js";

/** A Q list against a P list, added to the panel that begins at cell `panel`. */
export interface Join {
  readonly q: List;
  readonly p: List;
  readonly panel: number;
  readonly line: number;
}

export interface Round {
  readonly joins: Join[];
  readonly lists: Set<List>;
}

/** Goes by the lists' lengths as they are known now. */
export function roundsOf(joins: readonly Join[], { entries, partEntries }: Room): Round[] {
  const rounds: Round[] = [];
  let used = 0;
  const add = (join: Join): void => {
    const { q, p } = join;
    let round = rounds.at(-1);
    const more = (round?.lists.has(q) ? 0 : q.paddedLength) + (round?.lists.has(p) ? 0 : p.paddedLength);
    used += more;
    if (!round || used > entries) {
      round = { joins: [], lists: new Set() };
      rounds.push(round);
      used = q.paddedLength + p.paddedLength;
    }
    round.joins.push(join);
    round.lists.add(q).add(p);
  };
  for (const join of joins) {
    if (!join.q.isTooLong(partEntries) && !join.p.isTooLong(partEntries)) add(join);
    else
      for (const q of join.q.partsWithin(partEntries))
        for (const p of join.p.partsWithin(partEntries)) add({ ...join, q, p });
  }
  return rounds;
}
