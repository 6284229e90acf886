// All that a worker loads for its first count on the GPU.

export { Device } from "./device.js";
export { GpuCounter } from "./gpu-counter.js";
export { testDevice } from "./self-test.js";
export { tuningFor } from "./tuning.js";
