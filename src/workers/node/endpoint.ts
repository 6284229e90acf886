import type { MessagePort, Worker } from "node:worker_threads";
import type { Endpoint } from "comlink";
// @ts-expect-error: Comlink ships this module without types.
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

export const endpointOf: (port: Worker | MessagePort) => Endpoint = nodeEndpoint;
