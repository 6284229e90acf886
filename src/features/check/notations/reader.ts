import type { Message } from "../../../text/index.js";
import { type Fragment, lineOf } from "./fragments.js";

/** A board as it was written, right or wrong. */
export interface Entry {
  readonly line: number;
  /** The size that it suggests by itself. */
  readonly size: number;
  /** Each queen's column; and her row, unless the queens come a row at a time. */
  readonly columns: ArrayLike<number>;
  readonly rows?: ArrayLike<number>;
  /** It is drawn as a square, so its size is beyond doubt, whatever its queens are. */
  readonly isSquare?: boolean;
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
  /** It takes any line of numbers for a board, if only for a broken one. */
  readonly isGreedy?: true;
  /** One number by itself may be part of a board, or all of it. */
  readonly hasLoneNumbers?: true;
  /** Looks at the start of a text. It has no dialect that cannot be in this notation, unless that `isChosen`. */
  study(sample: readonly Fragment[], isChosen: boolean): Dialect[];
}

export interface Dialect {
  /** What the sample showed, such as its marks. */
  readonly detail?: Message;
  /** The text says so itself, as by a header. */
  readonly isCertain?: boolean;
  /** It reads much that is no board, and so counts only where it finds whole ones. */
  readonly isLoose?: boolean;
  /** It ignores all but the queens, and so counts only where a stricter one finds no square boards. */
  readonly isLastResort?: boolean;
  /** `n` is the usual size, or 0 while that is not known. A whole board of another size is read too. */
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

/** A reader of whole lines, brackets and all. */
export function lineByLine(take: (text: string, line: number) => boolean, end: () => void): Reader {
  let [last, isUsed] = [0, false];
  return {
    take(fragment) {
      if (fragment.line !== last) [last, isUsed] = [fragment.line, take(lineOf(fragment), fragment.line)];
      return isUsed;
    },
    end,
  };
}

/** Whether it is a board of its own size, right or wrong, and no broken one of another. */
export function isWhole({ size, columns, rows, flaw }: Entry, base: number): boolean {
  const isOnBoard = (line: number): boolean => line >= base && line < size + base;
  const { every } = Array.prototype;
  return !flaw && columns.length === size && every.call(columns, isOnBoard) && (!rows || every.call(rows, isOnBoard));
}

/** The smallest board that is taken for one without more reason than its own look. */
export const MIN_TELLING_SIZE = 4;

/** Most notations show themselves by a pattern near the start of a fragment. */
export function shows(sample: readonly Fragment[], pattern: RegExp): boolean {
  return sample.some(({ text }) => pattern.test(text.slice(0, 200)));
}
