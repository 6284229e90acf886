/**
 * A count as a numbered list of small units, whose sums add up to the answer. The units depend on
 * n alone, never on threads or tuning, so the sum of a unit is a fact.
 */
export interface Plan {
  readonly units: number;
  /** The estimated share of the work, from 0 to 1, in the units before this one. Only a hint. */
  shareBefore(unit: number): number;
}

/** Units `from` up to, but not including, `to`. */
export interface UnitRange {
  readonly from: number;
  readonly to: number;
}

export function shareOf(plan: Plan, range: UnitRange): number {
  return plan.shareBefore(range.to) - plan.shareBefore(range.from);
}

/**
 * Checkpoints name their plan, and must open in every later release. So a change to a plan's units needs a new
 * version here, with the old one kept beside it. test/engines/plans.test.ts pins them.
 */
export const PLAN_VERSIONS = { tiles: 1, prefixes: 1, "open-tiles": 1, branches: 1 } as const;
export type PlanName = keyof typeof PLAN_VERSIONS;

export interface PlanId {
  readonly name: string;
  readonly version: number;
  readonly units: number;
}

export function planIdOf(name: PlanName, { units }: Plan): PlanId {
  return { name, version: PLAN_VERSIONS[name], units };
}

export function isSamePlan(a: PlanId, b: PlanId): boolean {
  return a.name === b.name && a.version === b.version && a.units === b.units;
}
