// One solution, a hint, and the heat map.

export { heatMap } from "./heat.js";
export { type Hint, IMPOSSIBLE, hintFor } from "./hint.js";
export { type SolveResult, readPuzzle, solve } from "./solve.js";
