// One solution or many, a hint, the heat map, and puzzles to play.

export { heatMap } from "./heat.js";
export { type Hint, hint } from "./hint.js";
export { SOLVE_LIMITS, solutionPieces, solveMany } from "./many.js";
export { PLAYED_SIZES, givenQueens } from "./new-puzzle.js";
export { type SolveResult, readPuzzle, solve, writeSolution } from "./solve.js";
