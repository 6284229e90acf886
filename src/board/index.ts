// Boards and puzzles, as plain data.

export { checkBase, parseBase } from "./base.js";
export {
  type Board,
  type Numbered,
  type PackedBoards,
  type Square,
  boardAt,
  compareBoards,
  countBefore,
  isSafeBelow,
  mirror,
  transpose,
  unpackBoards,
} from "./board.js";
export {
  type Clash,
  type Fault,
  checkSolution,
  clashIn,
  clashesAmong,
  faultOf,
  isCompletion,
  obeys,
  lineName,
} from "./clash.js";
export {
  type Family,
  familiesOf,
  fullSet,
  half,
  highest,
  interleaved,
  leaning,
  lowest,
  reflected,
  reversed,
  rotated,
  setsIn,
  sizeOf,
  subsetsOf,
} from "./line-sets.js";
export { type Diagonal, type Puzzle, checkPuzzle, closedSquares, distinct, isPlain } from "./puzzle.js";
export { roughCount } from "./rough-count.js";
export {
  MAX_EXACT_SIZE,
  MAX_SEARCH_SIZE,
  MAX_SIZE,
  MAX_SPLIT_SIZE,
  checkSize,
  parseSize,
  tooManyQueens,
} from "./size.js";
export { SYMMETRIES, type Symmetry, imageMaker, imagesOf, leastOfClasses } from "./symmetry.js";
export { Random, checkSeed, parseSeed } from "./random.js";
