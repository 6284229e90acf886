import { say, textCell, toJson } from "../../text/index.js";
import type { Comparison } from "./compare.js";
import { findingsOf } from "./findings.js";

/** Where the times were taken. */
export interface Machine {
  /** The browser's user agent, or the version of Node. */
  readonly platform: string;
  readonly cores: number;
  /** Browsers slow a hidden tab. */
  readonly tabWasHidden?: boolean;
}

export function jsonReport(comparison: Comparison, machine: Machine): string {
  const wasm = "problem" in comparison.wasm ? { problem: say(comparison.wasm.problem) } : comparison.wasm;
  return toJson({ ...machine, ...comparison, wasm, findings: findingsOf(comparison.results) });
}

export function csvReport({ results }: Comparison, { platform, cores, tabWasHidden = false }: Machine): string {
  const header = "n,engine,threads,count,median_ms,low_ms,high_ms,samples,platform,cores,tab_was_hidden";
  const rows = results.map(({ n, engine, threads, count, medianMs, lowMs, highMs, samplesMs }) => {
    const times = [medianMs, lowMs, highMs].map((ms) => Number(ms.toPrecision(4)));
    return [n, engine, threads, count, ...times, samplesMs.length, textCell(platform), cores, tabWasHidden].join();
  });
  return `${[header, ...rows].join("\n")}\n`;
}
