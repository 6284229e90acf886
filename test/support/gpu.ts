// On whatever adapter there is: without a GPU, Chromium's software one.

import { onTestFinished } from "vitest";
import { Device } from "../../src/engines/split/gpu/device.js";
import { tuningFor } from "../../src/engines/split/gpu/tuning.js";
import { nodeGpu } from "../../src/worker/node/gpu.js";

/** A card's sizes are slow to compile in software, so most tests take the other ones. */
export const CARD = tuningFor({ isSoftware: false });
export const SOFTWARE = tuningFor({ isSoftware: true });

/** Within WebGPU's default limits. */
export const openDevice = async (options = {}) =>
  Device.open((await nodeGpu()).adapter, { raisesLimits: false, ...options });

export async function ownDevice(options) {
  const device = await openDevice(options);
  onTestFinished(() => device.destroy());
  return device;
}
