// Shows the strategies that courses teach, step by step and side by side.

export { ARRAY_NAMES, type ArrayName, arraysUnder } from "../../engines/backtrack/arrays.js";
export { DIRECTIONS, type Direction, directionNamed, shownSquare, squareName } from "./direction.js";
export type { LocalSearch, LocalStep } from "./local/local-search.js";
export { Player } from "./player.js";
export {
  type AnyStep,
  type CounterName,
  type EventName,
  type Point,
  type Scene,
  type Search,
  type TraceEvent,
  parseStepNumber,
  stepsOf,
} from "./search.js";
export { NORMAL_SPEED, SPEEDS, type Speed, speedBeside, speedNamed } from "./speeds.js";
export { MAX_TREE_SIZE, RUNS, type Stats, type StatsRequest, statsOf } from "./stats.js";
export {
  MOVES,
  REPAIRS_PER_QUEEN,
  SIDEWAYS,
  STRATEGIES,
  type StrategyName,
  type TraceRequest,
  searchFor,
  strategyNamed,
} from "./strategies.js";
export { Timeline } from "./timeline.js";
export { MAX_UNFOLDED_SIZE, StateTree, type TreeNode, nodesOf } from "./tree/state-tree.js";
export { EVENTS, type Step, type TreeSearch, cellOf, queensOf, refusalOf, squareOf } from "./tree/step.js";
