import { walkArrays } from "../../src/engines/backtrack/arrays.ts";

export const count = (n) => walkArrays({ n, cursor: [0], floor: 0, goal: n, budget: -1, wanted: 0 }).found;
