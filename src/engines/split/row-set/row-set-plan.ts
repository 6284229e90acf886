// The plan of a row set. It is a single choice of rows, so the work is cut by the columns. The cuts
// follow the families, as a table's two panels serve only whole families.

import type { Family } from "../../../board/index.js";
import type { Plan } from "../../plan.js";
import type { Layer, Stripe } from "../layers.js";
import type { RowChoice } from "../plain/row-choices.js";
import { placeOf } from "./row-set.js";

/** The solutions in which the first colour's columns are of these half-sets. */
interface RowSetUnit {
  readonly qSets: Family;
  readonly pSets: Family;
}

/**
 * Cutting Q costs little, as its lists are joined in parts anyway. Cutting P has every Q list made again, so P is cut
 * only where Q gives too few units for the threads of a large machine. These are part of the plan, and must not change.
 */
const UNITS = { least: 64, most: 128 };

export class RowSetPlan implements Plan {
  readonly units: number;
  /** Absent, with no units, if the row set can have no solution. */
  readonly layer?: Layer;
  private readonly choice?: RowChoice;
  private readonly cuts: readonly RowSetUnit[] = [];
  private readonly cellsBefore: number[] = [0];

  constructor(n: number, rowSet: number) {
    const place = placeOf(n, rowSet);
    if (place) {
      this.layer = place.layer;
      this.choice = { ...place.first, weight: 1 };
      const qGroups = groupsOf(place.layer.qFamilies, UNITS.most);
      const pGroups = groupsOf(place.layer.pFamilies, Math.ceil(UNITS.least / qGroups.length));
      this.cuts = qGroups.flatMap((qSets) => pGroups.map((pSets) => ({ qSets, pSets })));
    }
    for (const { qSets, pSets } of this.cuts)
      this.cellsBefore.push(this.cellsBefore.at(-1)! + qSets.length * pSets.length);
    this.units = this.cuts.length;
  }

  /** With its columns as the only family on each side, a stripe has no lower ones to weigh more. */
  unit(index: number): { stripe: Stripe; choice: RowChoice } {
    const { qSets, pSets } = this.cuts[index];
    const layer = { ...this.layer!, qFamilies: [qSets], pFamilies: [pSets] };
    return { stripe: { layer, rank: 0 }, choice: this.choice! };
  }

  shareBefore(unit: number): number {
    return this.cellsBefore[unit] / Math.max(1, this.cellsBefore[this.units]);
  }
}

/** Joins neighbouring families into at most so many groups. */
function groupsOf(families: readonly Family[], most: number): Family[] {
  const size = Math.ceil(families.length / most);
  return Array.from({ length: Math.ceil(families.length / size) }, (_, group) =>
    families.slice(group * size, (group + 1) * size).flat(),
  );
}
