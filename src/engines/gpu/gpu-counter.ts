// The colour split on WebGPU. It takes the units of `split`, and gives the same sum for each.

import { finish } from "../engine.js";
import type { Kernel } from "../kernel.js";
import type { UnitRange } from "../plan.js";
import type { Stripe } from "../split/layers.js";
import { type RowChoice, type Tile, rowChoicesOf } from "../split/row-choices.js";
import { SplitCounter } from "../split/split-counter.js";
import { TilePlan, sliceOf } from "../split/tile-plan.js";
import { type Device, gpuFailed } from "./device.js";
import { GpuStripe, type Tables } from "./gpu-stripe.js";
import { Joiner, type JoinerSettings } from "./joiner.js";
import { Multiplier } from "./products.js";
import { productOnCpu, randomColumnSets } from "./spot-check.js";

export interface GpuSettings extends JoinerSettings {
  readonly tableBytes: number;
}

/** For the lists, and again for the tables. With the terms, that stays under 1 GiB. */
const MAX_BUFFER_BYTES = 256 * 2 ** 20;
const MAX_CHOICES = 2048;
/** Big enough for several layers, and quick even in software. */
const TRIAL_SIZE = 9;
const CHECKED_PRODUCTS = 8;
/** The checks may take this share of the time. */
const CHECK_SHARE = 0.03;

export class GpuCounter {
  readonly joiner: Joiner;
  private readonly device: Device;
  private readonly kernel: Kernel;
  private readonly multiplier: Multiplier;
  private readonly tableBytes: number;
  private readonly plans = new Map<number, TilePlan>();
  private current?: GpuStripe;
  private nextCheck = 0;

  constructor(device: Device, kernel: Kernel, settings: Partial<GpuSettings> = {}) {
    const bytes = Math.min(MAX_BUFFER_BYTES, device.maxBufferBytes);
    const { listBytes = bytes, tableBytes = bytes, isSparse = true } = settings;
    this.device = device;
    this.kernel = kernel;
    this.tableBytes = tableBytes;
    this.joiner = new Joiner(device, { listBytes, isSparse });
    this.multiplier = new Multiplier(device);
  }

  /** Throws unless the GPU counts a small board as the CPU does. */
  async prove(): Promise<void> {
    const range = { from: 0, to: new TilePlan(TRIAL_SIZE).units };
    const cpu = new SplitCounter(TRIAL_SIZE, this.kernel);
    const expected = finish(cpu.count(range));
    cpu.release();
    const found = await this.count(TRIAL_SIZE, [range]);
    if (found !== expected) throw gpuFailed(`it counted ${found} for n = ${TRIAL_SIZE}, and the CPU ${expected}`);
    this.nextCheck = 0;
  }

  /** The units of one stripe go to the GPU together. */
  async count(n: number, ranges: readonly UnitRange[]): Promise<bigint> {
    let sum = 0n;
    for (const [stripe, choices] of this.choicesByStripe(n, ranges)) {
      if (stripe !== this.current?.stripe) {
        this.current?.release();
        this.current = new GpuStripe(this.device, stripe);
      }
      const atOnce = Math.max(1, Math.min(MAX_CHOICES, Math.floor(this.tableBytes / this.current.bytesPerChoice)));
      for (let from = 0; from < choices.length; from += atOnce) {
        const some = choices.slice(from, from + atOnce);
        const tables = await this.current.fill(some, this.joiner, this.multiplier);
        if (performance.now() >= this.nextCheck) await this.check(stripe, some, tables);
        sum += await tables.sum();
        tables.release();
      }
    }
    return sum;
  }

  private choicesByStripe(n: number, ranges: readonly UnitRange[]): Map<Stripe, RowChoice[]> {
    if (!this.plans.has(n)) this.plans.set(n, new TilePlan(n));
    const byStripe = new Map<Stripe, RowChoice[]>();
    let last: { tile: Tile; choices: RowChoice[] } | undefined;
    for (const { from, to } of ranges) {
      for (let index = from; index < to; index++) {
        const unit = this.plans.get(n)!.unit(index);
        const { tile } = unit;
        if (tile !== last?.tile) last = { tile, choices: rowChoicesOf(tile) };
        if (!byStripe.has(tile.stripe)) byStripe.set(tile.stripe, []);
        byStripe.get(tile.stripe)!.push(...sliceOf(last.choices, unit));
      }
    }
    return byStripe;
  }

  private async check(stripe: Stripe, choices: readonly RowChoice[], tables: Tables): Promise<void> {
    const start = performance.now();
    const choice = Math.floor(Math.random() * choices.length);
    const columnSets = randomColumnSets(stripe, CHECKED_PRODUCTS);
    for (const [index, found] of (await tables.products(choice, columnSets)).entries()) {
      const expected = productOnCpu(this.kernel, stripe.layer.n, choices[choice], columnSets[index]);
      if (found !== expected) throw gpuFailed(`it gave ${found} for a piece of the count, and the CPU ${expected}`);
    }
    this.nextCheck = start + (performance.now() - start) / CHECK_SHARE;
  }
}
