// The backtracking search, step by step.

export { ARRAY_NAMES, type ArrayName, arraysUnder } from "../../engines/backtrack/arrays.js";
export { Player } from "./player.js";
export {
  DIRECTIONS,
  type Direction,
  directionNamed,
  shownSquare,
  stepJson,
  stepLine,
  stepSentence,
} from "./sentences.js";
export { NORMAL_SPEED, SPEEDS, type Speed, speedBeside, speedNamed } from "./speeds.js";
export { StateTree, type TreeNode } from "./state-tree.js";
export {
  EVENTS,
  type Step,
  cellOf,
  countersOf,
  indexOf,
  isLast,
  parseStepNumber,
  queensOf,
  refusalOf,
  squareOf,
} from "./step.js";
export { forward, verdictOn } from "./stepping.js";
export { Timeline } from "./timeline.js";
