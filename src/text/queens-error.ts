// The class of every error that Queens throws. It is apart from errors.ts, which needs the catalog of sentences, so
// that a bundle of one small function does not hold them all.

import type { Message } from "./message.js";

/** `bad-input` is the caller's to mend; the other codes say what went wrong while running. */
export type ErrorCode =
  "bad-input" | "cancelled" | "wasm-unavailable" | "gpu-unavailable" | "gpu-failed" | "worker-failed" | "failed";

/** Every failure of Queens. Its `message` is a sentence in English that names the cause. */
export class QueensError extends Error {
  /** It is always "QueensError". */
  override readonly name: string = "QueensError";
  /** The kind of failure, for a program to act on. */
  readonly code: ErrorCode;
  /** @internal What `message` says in English, as data. */
  readonly reason: Message;

  constructor(code: ErrorCode, sentence: string);
  /** @internal An error that the page can meet needs a reason, which the page says in its own language. */
  constructor(code: ErrorCode, sentence: string, reason: Message);
  constructor(code: ErrorCode, sentence: string, reason: Message = { key: "verbatim", params: { text: sentence } }) {
    super(sentence);
    this.code = code;
    this.reason = reason;
  }
}
