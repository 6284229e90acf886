// Boards and puzzles, as plain data.

export {
  type Board,
  type Numbered,
  type PackedBoards,
  type Square,
  boardAt,
  checkBase,
  compareBoards,
  countBefore,
  isSafeBelow,
  mirror,
  parseBase,
  parseColumns,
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
export { type Diagonal, type Puzzle, checkPuzzle, closedSquares, diagonalTest, distinct, isPlain } from "./puzzle.js";
export {
  MAX_EXACT_SIZE,
  MAX_KNOWN_SIZE,
  MAX_SEARCH_SIZE,
  MAX_SIZE,
  MAX_SPLIT_SIZE,
  checkSize,
  parseSize,
  roughCount,
  roughLog10,
  tooManyQueens,
} from "./size.js";
export { SYMMETRIES, type Symmetry, imageMaker, imagesOf, leastOfClasses } from "./symmetry.js";
export { Random, checkSeed, parseSeed } from "./random.js";
