import type { Message } from "../../../text/index.js";
import type { Fragment } from "./fragments.js";

/** A board as it was written, right or wrong. */
export interface Entry {
  readonly line: number;
  /** The size that it suggests by itself. */
  readonly size: number;
  /** Each queen's column; and her row, unless the queens come a row at a time. */
  readonly columns: ArrayLike<number>;
  readonly rows?: ArrayLike<number>;
  /** Why it is no board of any kind, as a sentence. */
  readonly flaw?: Message;
}

export interface Reader {
  /** Returns whether the fragment belongs to a board. */
  take(fragment: Fragment): boolean;
  /** A list has closed, or the text has ended. */
  end(): void;
}

/** One way in which boards are written. */
export interface Notation {
  /** As `--format` names it. */
  readonly name: string;
  readonly description: Message;
  /** Whether its numbers may count from 1. */
  readonly hasBase?: true;
  /** Looks at the start of a text. Undefined if that cannot be in this notation, unless it `isChosen`. */
  study(sample: readonly Fragment[], isChosen: boolean): Dialect | undefined;
}

export interface Dialect {
  /** What the sample showed, such as its marks. */
  readonly detail?: Message;
  /** The text says so itself, as by a header. */
  readonly isCertain?: boolean;
  /** `n` is 0 while the size is not known. */
  reader(n: number, emit: (entry: Entry) => void): Reader;
}

/** A reader for boards that never span two fragments. */
export function boardByFragment(
  parse: (fragment: Fragment) => Entry | undefined,
  emit: (entry: Entry) => void,
): Reader {
  return {
    take(fragment) {
      const entry = parse(fragment);
      if (entry) emit(entry);
      return entry !== undefined;
    },
    end() {},
  };
}

/** Most notations show themselves by a pattern near the start of a fragment. */
export function shows(sample: readonly Fragment[], pattern: RegExp): boolean {
  return sample.some(({ text }) => pattern.test(text.slice(0, 200)));
}
