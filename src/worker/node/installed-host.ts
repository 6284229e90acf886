import type { Host } from "../../runtime/host.js";
import { nodeHost } from "./host.js";

/** From the top of dist/, as the command line has this module in its own bundle. */
export const installedHost: Host = nodeHost(
  () => new URL("../../worker/node/worker.js", import.meta.url),
  () => new URL("../../queens.wasm", import.meta.url),
);
