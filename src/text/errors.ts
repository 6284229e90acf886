import { type Message, type MessageKey, type Param, type ParamsOf, message, say } from "./message.js";
import { type ErrorCode, QueensError } from "./queens-error.js";

export function errorFrom(code: ErrorCode, reason: Message): QueensError {
  return new QueensError(code, say(reason), reason);
}

export function errorOf<Key extends MessageKey>(code: ErrorCode, key: Key, ...params: ParamsOf<Key>): QueensError {
  return errorFrom(code, message(key, ...params));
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
