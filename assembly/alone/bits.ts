// The bits search as a module of its own, whose price Compare shows.

import { countBits } from "../search/bits";

export function count(n: i32): i32 {
  return countBits(-1 >>> (32 - n), 0, 0);
}
