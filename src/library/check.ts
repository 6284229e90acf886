// The library's `check`, which takes a text, bytes or a stream.

import { check as checkText, checkReport, detailsOf } from "../features/check/index.js";
import { QueensError, messageOf, toJson } from "../text/index.js";
import { COMMON, optionsOf } from "./arguments.js";
import type { CheckReport } from "./check-report.js";
import { runtime } from "./runtime.js";
import type { Options } from "./types.js";
import { wrongType } from "./wrong-type.js";

/** A text, its bytes, or a stream of either. */
export type CheckedText = string | Uint8Array | AsyncIterable<string | Uint8Array> | Iterable<string | Uint8Array>;

/** The options of `check`. Without them, it works out from the text how to read it. */
export interface CheckOptions extends Options {
  /** The notation of the boards, such as `grid`, `columns` or `pairs`; or `totals` for a text with no boards. */
  readonly format?: string;
  /** The number that the text gives to the first column. */
  readonly base?: 0 | 1;
  /** The size of the boards. */
  readonly size?: number;
  /** A label of `TextDecoder`, for bytes that are not UTF-8 and have no byte order mark. */
  readonly encoding?: string;
  /** Finds the number of each right board above n = 16 too, which takes long. */
  readonly numbers?: boolean;
  /** Counts the solutions here, in place of taking the published count. */
  readonly total?: boolean;
}

const SLICE_LENGTH = 2 ** 20;

/**
 * Judges the boards and the totals that a program printed. Counts in the report are `bigint`, and
 * `JSON.stringify(report)` writes them as strings, as `queens check --json` does.
 */
export async function check(text: CheckedText, options?: CheckOptions): Promise<CheckReport> {
  // A stream of Node's that fails with no listener ends the process. Reading it still throws.
  (text as { on?(name: string, listener: () => void): void } | undefined)?.on?.call?.(text, "error", () => {});
  const given = optionsOf(options, [...COMMON, "format", "base", "size", "encoding", "numbers", "total"]);
  const { signal, onProgress, threads, format, base, size } = given;
  const isWhole = typeof text === "string" || text instanceof Uint8Array;
  if (!isWhole && !(Symbol.asyncIterator in Object(text) || Symbol.iterator in Object(text)))
    throw wrongType("The text", "a string, bytes, or a stream of them", text);
  const encoding = typeof text === "string" ? undefined : given.encoding;
  const source = isWhole ? { chunks: slicesOf([text]), bytes: text.length } : { chunks: slicesOf(text) };
  const findings = await checkText(runtime(), { ...source, format, base, size, encoding }, { signal, onProgress });
  const details = await detailsOf(runtime(), findings, given, { signal, onProgress }, threads);
  const report: CheckReport = checkReport({ ...findings, boards: details.boards }, details);
  // It is not enumerable, so the report can still be cloned and sent to a worker.
  return Object.defineProperty(report, "toJSON", { value: plainJson });
}

function plainJson(this: CheckReport): unknown {
  return JSON.parse(toJson({ ...this }));
}

/** Copies, as a view would take its whole buffer to the worker. */
async function* slicesOf(pieces: AsyncIterable<unknown> | Iterable<unknown>): AsyncGenerator<Uint8Array> {
  try {
    for await (const piece of pieces) {
      if (typeof piece !== "string" && !(piece instanceof Uint8Array))
        throw wrongType("Each piece of the text", "a string or bytes", piece);
      const bytes = typeof piece === "string" ? new TextEncoder().encode(piece) : piece;
      for (let at = 0; at < bytes.length; at += SLICE_LENGTH)
        yield new Uint8Array(bytes.subarray(at, at + SLICE_LENGTH));
    }
  } catch (error) {
    throw error instanceof QueensError
      ? error
      : new QueensError("bad-input", `The text could not be read: ${messageOf(error)}.`);
  }
}
