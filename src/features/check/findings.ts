import type { Clash } from "../../board/index.js";
import type { Message } from "../../text/index.js";
import type { Coverage } from "./coverage.js";
import type { Cause } from "./diagnosis.js";
import type { PrintedTotal } from "./totals/printed.js";

export interface BoardVerdict {
  readonly line: number;
  /** Where its line holds several boards: which of them it is, from 1. */
  readonly place?: number;
  readonly n: number;
  readonly status: "valid" | "duplicate" | "invalid";
  readonly number?: bigint;
  /** For a duplicate, the line that it repeats, and the place there. */
  readonly of?: number;
  readonly ofPlace?: number;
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

export interface SizeFindings extends Coverage {
  readonly n: number;
  /** Different right boards. */
  readonly valid: number;
  readonly invalid: number;
  readonly duplicates: number;
  /** The number of the first column, as the text has it. */
  readonly base: number;
}

/** The verdicts are sums over the sizes. `n` and the coverage are those of the size with the most boards. */
export interface Findings extends SizeFindings {
  /** From the smallest. A text of totals alone has none. */
  readonly sizes: readonly SizeFindings[];
  readonly totals: readonly PrintedTotal[];
  readonly diagnosis: readonly Cause[];
  /** The notations of other parts of the text. */
  readonly alsoReadAs: readonly ReadAs[];
  /** The lists that their printer cut short. */
  readonly cutShort: { readonly count: number; readonly lines: readonly number[] };
  readonly readAs: ReadAs;
  /** Another way to read the text's start, with its verdict there. */
  readonly rival?: ReadAs & { readonly valid: number; readonly invalid: number };
  readonly skipped: { readonly count: number; readonly lines: readonly { line: number; text: string }[] };
  /** The first boards, and after those only faults. */
  readonly boards: readonly BoardVerdict[];
}

export const MAX_LISTED_BOARDS = 10_000;
export const MAX_LATER_FAULTS = 10_000;
