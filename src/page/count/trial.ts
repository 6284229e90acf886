// Times a sample of a long count. Only sizes above 20 need it, so the count's model fetches it on demand.

import { type CountRequest, estimate } from "../../features/count/index.js";
import type { Runtime } from "../../runtime/index.js";

/** The seconds that the whole count should take on this machine. */
export async function secondsByTrial(runtime: Runtime, request: CountRequest, signal: AbortSignal): Promise<number> {
  return (await estimate(runtime, request, { signal })).estimatedSeconds;
}
