import { QueensError } from "../../board/errors.js";

/** Gives the platform's WebGPU, or throws a sentence that says how to get one. */
export type GpuSource = () => Promise<GPU>;

export interface AdapterInfo {
  readonly name: string;
  /** It runs on the CPU, far more slowly than `split`. */
  readonly isSoftware: boolean;
}

export async function requestAdapter(source: GpuSource): Promise<GPUAdapter> {
  const adapter = await (await source()).requestAdapter({ powerPreference: "high-performance" });
  if (adapter) return adapter;
  throw new QueensError(
    "gpu-unavailable",
    "WebGPU found no adapter: install your GPU's driver (with Vulkan, on Linux), or use the engine split.",
  );
}

export function infoOf({ info }: GPUAdapter): AdapterInfo {
  const name = info.device || info.description || `${info.vendor} ${info.architecture}`.trim() || "an unnamed GPU";
  const all = [info.vendor, info.architecture, info.device, info.description].join(" ");
  return { name, isSoftware: info.isFallbackAdapter || /swiftshader|llvmpipe|software|basic render/i.test(all) };
}
