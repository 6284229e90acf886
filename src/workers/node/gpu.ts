import { QueensError } from "../../board/errors.js";

/** Dawn stops working when this is collected. */
let gpu: GPU | undefined;

export async function nodeGpu(): Promise<GPU> {
  // In a variable, so that neither the compiler nor a bundler needs the optional package.
  const name = "webgpu";
  const dawn: { create(options: string[]): GPU } = await import(/* @vite-ignore */ name).catch(() => {
    throw new QueensError("gpu-unavailable", "The engine split-gpu needs the webgpu package: run npm install webgpu.");
  });
  return (gpu ??= dawn.create([]));
}
