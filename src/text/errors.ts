/** `bad-input` is the caller's to mend; the other codes say what went wrong while running. */
export type ErrorCode =
  "bad-input" | "cancelled" | "wasm-unavailable" | "gpu-unavailable" | "gpu-failed" | "worker-failed" | "failed";

export class QueensError extends Error {
  override readonly name: string = "QueensError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function hasCode(error: unknown, code: ErrorCode): boolean {
  return error instanceof QueensError && error.code === code;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function cancelled(): QueensError {
  return new QueensError("cancelled", "The job was cancelled.");
}

export function needsWasm(): QueensError {
  return new QueensError("wasm-unavailable", "This needs WebAssembly, which did not load.");
}
