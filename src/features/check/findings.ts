import type { Clash } from "../../board/index.js";
import type { Message } from "../../text/index.js";
import type { Coverage } from "./coverage.js";

export interface BoardVerdict {
  readonly line: number;
  readonly status: "valid" | "duplicate" | "invalid";
  readonly number?: bigint;
  /** For a duplicate, the line that it repeats. */
  readonly of?: number;
  readonly reason?: Message;
  readonly clash?: Clash;
  /** For a board small enough to draw: its queens as row × n + column, in order. Pairs would be slow to pass on. */
  readonly queens?: readonly number[];
}

export interface ReadAs {
  readonly format: string;
  readonly description: Message;
  readonly n: number;
  readonly base?: number;
}

export interface Findings extends Coverage {
  readonly n: number;
  /** Different right boards. */
  readonly valid: number;
  readonly invalid: number;
  readonly duplicates: number;
  readonly readAs: ReadAs;
  /** Another way to read the text's start, with its verdict there. */
  readonly rival?: ReadAs & { readonly valid: number; readonly invalid: number };
  readonly skipped: { readonly count: number; readonly lines: readonly { line: number; text: string }[] };
  /** The first boards, and after those only faults. */
  readonly boards: readonly BoardVerdict[];
}

export const MAX_LISTED_BOARDS = 10_000;
export const MAX_LATER_FAULTS = 10_000;
export const MAX_LISTED_SKIPS = 1000;
