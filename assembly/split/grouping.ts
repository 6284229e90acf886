// Orders a Q list so that the entries of each block have diagonals in common. A P entry on one of
// those fits nothing in the block, and is never tested against it.

import { BLOCK_ENTRIES, DIAGONALS } from "./layout";
import { placementAt } from "./placements";

const SAMPLE_SIZE = 256;
const USES = memory.data(DIAGONALS * 4, 4);

export function groupByDiagonals(order: usize, from: i32, to: i32): void {
  while (to - from > BLOCK_ENTRIES) {
    const users = moveUsersFirst(order, from, to, mostUsedDiagonal(order, from, to));
    // Only whole blocks share the diagonal; the users left over go on with the rest.
    const grouped = users & ~(BLOCK_ENTRIES - 1);
    if (grouped == 0 || users == to - from) return;
    groupByDiagonals(order, from, from + grouped);
    from += grouped;
  }
}

/** The diagonal that most of a sample use, short of all of them. */
function mostUsedDiagonal(order: usize, from: i32, to: i32): i32 {
  memory.fill(USES, 0, DIAGONALS * 4);
  const step = max(1, (to - from) / SAMPLE_SIZE);
  let sampled = 0;
  for (let index = from; index < to; index += step, sampled++) {
    for (let rest = placementAt(order, index).diagonals; rest; rest &= rest - 1) {
      const uses = USES + (usize(ctz(rest)) << 2);
      store<i32>(uses, load<i32>(uses) + 1);
    }
  }
  let best = 0;
  let bestUses = 0;
  for (let diagonal = 0; diagonal < DIAGONALS; diagonal++) {
    const uses = load<i32>(diagonal << 2, USES);
    if (uses > bestUses && uses < sampled) {
      best = diagonal;
      bestUses = uses;
    }
  }
  return best;
}

/** Returns how many placements use the diagonal. */
function moveUsersFirst(order: usize, from: i32, to: i32, diagonal: i32): i32 {
  let usersEnd = from;
  for (let index = from; index < to; index++) {
    // Swapping every time is harmless, and spares a branch that cannot be predicted.
    const placement = placementAt(order, index);
    store<usize>(order + (index << 2), load<usize>(order + (usersEnd << 2)));
    store<usize>(order + (usersEnd << 2), changetype<usize>(placement));
    usersEnd += i32(placement.diagonals >> diagonal) & 1;
  }
  return usersEnd - from;
}
