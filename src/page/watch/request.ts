import { parseSeed } from "../../board/index.js";
import { type StrategyName, type TraceRequest, strategyNamed } from "../../features/trace/index.js";
import { message, parseWholeNumber } from "../../text/index.js";
import type { Address } from "../address.js";

export type WatchRequest = TraceRequest & {
  readonly strategy: StrategyName;
  readonly seed: number;
  readonly sideways: number;
};

/** A step back runs the search again from its start, within one frame. */
const SIDEWAYS = { name: message("the_sideways_moves"), min: 0n, max: 100n };

export function watchRequestOf(n: number, { strategy, start = "1", sideways = "0" }: Address["values"]): WatchRequest {
  return {
    n,
    strategy: strategyNamed(strategy).name,
    seed: parseSeed(start),
    sideways: Number(parseWholeNumber(sideways, SIDEWAYS)),
  };
}
