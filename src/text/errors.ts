import { type Message, type MessageKey, type Param, type ParamsOf, message, say } from "./message.js";

/** `bad-input` is the caller's to mend; the other codes say what went wrong while running. */
export type ErrorCode =
  "bad-input" | "cancelled" | "wasm-unavailable" | "gpu-unavailable" | "gpu-failed" | "worker-failed" | "failed";

export class QueensError extends Error {
  override readonly name: string = "QueensError";
  readonly code: ErrorCode;
  /** What `message` says in English, as data. */
  readonly reason: Message;

  /** A plain sentence is for an error that only the command line can meet. */
  constructor(code: ErrorCode, reason: Message | string) {
    super(say(reason));
    this.code = code;
    this.reason = typeof reason === "string" ? message("verbatim", { text: reason }) : reason;
  }
}

export function errorOf<Key extends MessageKey>(code: ErrorCode, key: Key, ...params: ParamsOf<Key>): QueensError {
  return new QueensError(code, message(key, ...params));
}

export function badInput<Key extends MessageKey>(key: Key, ...params: ParamsOf<Key>): QueensError {
  return errorOf("bad-input", key, ...params);
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof QueensError && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** A platform's own error stays in its own words. */
export function reasonOf(error: unknown): Message {
  return error instanceof QueensError ? error.reason : message("verbatim", { text: messageOf(error) });
}

/** The same as part of a sentence, which brings the full stop. */
export function causeOf(error: unknown): Param {
  return error instanceof QueensError ? error.reason : messageOf(error).replace(/\.$/, "");
}

export function cancelled(): QueensError {
  return errorOf("cancelled", "job_cancelled");
}

export function needsWasm(): QueensError {
  return errorOf("wasm-unavailable", "wasm_needed");
}
