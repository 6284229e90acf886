// The arrays search as a module of its own, whose price Compare shows.

import { searchArrays } from "../search/arrays";
import { H } from "../search/state";

export function count(n: i32): i32 {
  store<u8>(H, 0);
  return searchArrays(n, 0, n, 0, -1, 0);
}
