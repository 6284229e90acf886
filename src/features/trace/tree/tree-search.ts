import type { Board } from "../../../board/index.js";
import type { Search } from "../search.js";
import type { Rule } from "./frontier.js";
import type { Step } from "./step.js";

export interface TreeSearch extends Search<Step> {
  readonly kind: "tree";
  readonly rule: Rule;
  /** The step that a link tells of, if the search has such an event on such a path. */
  realStep(told: Step): Step | undefined;
  /** The row that each of a path's queens stands in. */
  rowsOf(path: Board): readonly number[];
}
