import type { Device } from "./device.js";

/** Short enough that a laptop's screen never stalls, and its driver never resets. */
const DISPATCH_MS = 100;
const MAX_GROWTH = 4;
/** WebGPU's limit on the workgroups along one axis. */
const MAX_ITEMS = 65_535;

/** Sizes one shader's dispatches by its measured speed. */
export class Pacer {
  longestMs = 0;
  private readonly device: Pick<Device, "finish">;
  private budget: number;

  /** `firstBudget` is the work that even a slow adapter does in time. */
  constructor(device: Pick<Device, "finish">, firstBudget: number) {
    this.device = device;
    this.budget = firstBudget;
  }

  async run<Item extends { readonly work: number }>(
    items: Iterable<Item>,
    dispatch: (group: readonly Item[]) => void,
  ): Promise<void> {
    let [group, work]: [Item[], number] = [[], 0];
    const flush = async (): Promise<void> => {
      const start = performance.now();
      dispatch(group);
      await this.device.finish();
      const ms = performance.now() - start;
      this.longestMs = Math.max(this.longestMs, ms);
      // A small, quick dispatch is mostly overhead, and says little.
      const fitting = (work * DISPATCH_MS) / Math.max(ms, 0.01);
      this.budget = ms > DISPATCH_MS ? fitting : Math.max(this.budget, Math.min(fitting, MAX_GROWTH * work));
      [group, work] = [[], 0];
    };
    for (const item of items) {
      if (group.length === MAX_ITEMS || (group.length > 0 && work + item.work > this.budget)) await flush();
      group.push(item);
      work += item.work;
    }
    if (group.length > 0) await flush();
  }
}
