// The list of strategies, and the search that a request asks for.

import { MAX_SEARCH_SIZE, checkSeed, checkSize } from "../../board/index.js";
import { type Range, checkWholeNumber, choiceNamed, message } from "../../text/index.js";
import { LocalSearch, type LocalSettings, type Method } from "./local/local-search.js";
import { HILL_CLIMBING, MIN_CONFLICTS } from "./local/methods.js";
import { backtracking } from "./tree/backtracking.js";
import { LookAhead } from "./tree/look-ahead.js";
import { BACKTRACKING, FORWARD_CHECKING, MRV, type Rule } from "./tree/rules.js";
import type { TreeSearch } from "./tree/step.js";

export type StrategyName = "backtracking" | "forward-checking" | "mrv" | "hill-climbing" | "min-conflicts";
type Strategy = { readonly name: StrategyName } & ({ readonly rule: Rule } | { readonly method: Method });

export interface TraceRequest extends Partial<LocalSettings> {
  readonly n: number;
  /** Backtracking by default. */
  readonly strategy?: string;
}

export const STRATEGIES: readonly Strategy[] = [
  { name: "backtracking", rule: BACKTRACKING },
  { name: "forward-checking", rule: FORWARD_CHECKING },
  { name: "mrv", rule: MRV },
  { name: "hill-climbing", method: HILL_CLIMBING },
  { name: "min-conflicts", method: MIN_CONFLICTS },
];

export const SIDEWAYS: Range = { name: message("the_sideways_moves"), min: 0n, max: 10n ** 9n };
export const MOVES: Range = { name: message("the_moves"), min: 0n, max: 10n ** 9n };
export const REPAIRS_PER_QUEEN = 100;

export function strategyNamed(name = "backtracking"): Strategy {
  return choiceNamed(STRATEGIES, name, message("kind_strategy"));
}

export function settingsOf({ n, seed = 1, sideways = 0, moves = REPAIRS_PER_QUEEN * n }: TraceRequest): LocalSettings {
  checkSize(n, MAX_SEARCH_SIZE);
  checkSeed(seed);
  checkWholeNumber(sideways, SIDEWAYS);
  checkWholeNumber(moves, MOVES);
  return { seed, sideways, moves };
}

export function searchFor(request: TraceRequest): TreeSearch | LocalSearch {
  const { n } = request;
  const settings = settingsOf(request);
  const strategy = strategyNamed(request.strategy);
  if ("method" in strategy) return new LocalSearch(n, strategy.method, settings);
  return strategy.rule.looksAhead ? new LookAhead(n, strategy.rule) : backtracking(n);
}
