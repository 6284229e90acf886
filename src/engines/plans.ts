// The list of all plans. Checkpoints name their plan, and must open in every later release. So a change to a plan's
// units is a new line here, with the old one kept above it. test/engines/plans.test.ts pins them.

import { PrefixPlan } from "./backtrack/prefix-plan.js";
import { BranchPlan } from "./completion/branch-plan.js";
import { FoldedPlan } from "./completion/folded-plan.js";
import type { OpenRows } from "./completion/open-rows.js";
import type { Plan, PlanId } from "./plan.js";
import { openBoardIn } from "./split/constrained/open-board.js";
import { TallyPlan } from "./split/constrained/tally-plan.js";
import { TilePlan } from "./split/plain/tile-plan.js";
import { RowSetPlan } from "./split/row-set/row-set-plan.js";
import { rowSetIn } from "./split/row-set/row-set.js";

export type PlanName = "tiles" | "prefixes" | "open-tiles" | "branches";

/** What is counted: the plain board of size n, or the puzzle with these open rows. */
export interface Subject {
  readonly n: number;
  readonly open?: OpenRows;
}

/** The plan that an engine counts by. */
export interface PlanChoice {
  readonly planName: PlanName;
  /** The version that its new counts take, if another suits it better than the newest. */
  readonly planVersion?: number;
}

export const PLANS: { name: PlanName; version: number; isForPuzzles?: true; of(subject: Subject): Plan }[] = [
  { name: "tiles", version: 1, of: ({ n }) => new TilePlan(n) },
  { name: "prefixes", version: 1, of: ({ n }) => new PrefixPlan(n) },
  { name: "open-tiles", version: 1, isForPuzzles: true, of: ({ open }) => new TallyPlan(openBoardIn(open!)) },
  { name: "open-tiles", version: 2, isForPuzzles: true, of: ({ open }) => cutByColumns(open!) },
  { name: "branches", version: 1, isForPuzzles: true, of: ({ open }) => new BranchPlan(open!) },
  { name: "branches", version: 2, isForPuzzles: true, of: ({ open }) => new FoldedPlan(open!) },
];

/** Version 1 has a single unit for a puzzle that is a row set. For any other puzzle, the two versions are the same. */
function cutByColumns(open: OpenRows): Plan {
  const rowSet = rowSetIn(open);
  return rowSet === undefined ? new TallyPlan(openBoardIn(open)) : new RowSetPlan(open.length, rowSet);
}

/** The plan of this version, or else the newest. Its id says which. */
export function findPlan(name: PlanName, subject: Subject, version?: number): { id: PlanId; plan: Plan } {
  const versions = PLANS.filter((it) => it.name === name);
  const found = versions.find((it) => it.version === version) ?? versions.at(-1)!;
  const plan = found.of(subject);
  return { id: { name, version: found.version, units: plan.units }, plan };
}

/** An engine's plan: in the version of a count that has begun, or else in the one that suits the engine. */
export function planFor(choice: PlanChoice, subject: Subject, version?: number): { id: PlanId; plan: Plan } {
  return findPlan(choice.planName, subject, version ?? choice.planVersion);
}

/** The very plan that a checkpoint names, if this release has it. */
export function planNamed(id: PlanId, subject: Subject): Plan | undefined {
  const found = PLANS.find(({ name, version }) => name === id.name && version === id.version);
  const plan = found && !found.isForPuzzles === !subject.open ? found.of(subject) : undefined;
  return plan?.units === id.units ? plan : undefined;
}
