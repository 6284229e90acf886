import { MAX_SEARCH_SIZE, sizeOf } from "../../../board/index.js";
import type { Rule } from "../tree/frontier.js";

/** Minimum remaining values: forward checking, on the row with the fewest free squares; on a tie, the topmost. */
export const MRV: Rule = {
  looksAhead: true,
  choose(free, from, to) {
    let best = from;
    let fewest = MAX_SEARCH_SIZE + 1;
    for (let at = from; at < to && fewest > 1; at++) {
      const squares = sizeOf(free[at]);
      if (squares >= fewest) continue;
      best = at;
      fewest = squares;
    }
    return best;
  },
};
