import { finish } from "../../engine.js";
import type { Kernel } from "../../wasm/kernel.js";
import { SplitCounter } from "../plain/split-counter.js";
import { TilePlan } from "../plain/tile-plan.js";
import { type Device, gpuFailed } from "./device.js";
import { GpuCounter } from "./gpu-counter.js";
import type { Tuning } from "./tuning.js";

/** Big enough for several layers, and quick even in software. */
const TRIAL_SIZE = 9;
/** So that so small a board needs both joins. */
const TRIAL_TUNING = { denseUpTo: 2 };

/** Throws unless the GPU counts a small board as the CPU does. */
export async function testDevice(device: Device, kernel: Kernel, tuning: Tuning): Promise<void> {
  const range = { from: 0, to: new TilePlan(TRIAL_SIZE).units };
  const cpu = new SplitCounter(TRIAL_SIZE, kernel);
  const expected = finish(cpu.count(range));
  cpu.release();
  const gpu = new GpuCounter(device, kernel, { ...tuning, ...TRIAL_TUNING });
  const found = await gpu.count(TRIAL_SIZE, [range]);
  gpu.release();
  if (found !== expected) throw gpuFailed(`it counted ${found} for n = ${TRIAL_SIZE}, and the CPU ${expected}`);
}
