// The public type of what `check` finds. docs/checking.md explains the verdicts and the causes.

import type { Board, Square } from "./types.js";

/** A mistake in a program that would explain its wrong boards or totals. */
export type Cause =
  | "columns"
  | "rising-diagonals"
  | "falling-diagonals"
  | "no-diagonals"
  | "distant-rows"
  | "all-alike"
  | "listed-twice"
  | "missing-column"
  | "running-total"
  | "overflow";

/** The verdict on the boards of one size. */
export interface SizeReport {
  /** The size. */
  readonly n: number;
  /** How many different right boards there are. */
  readonly valid: number;
  /** How many boards are wrong. */
  readonly invalid: number;
  /** How many right boards repeat an earlier one. */
  readonly duplicates: number;
  /** Whether every solution is there. */
  readonly complete: boolean;
  /** How many solutions are not there. It is absent where their number is not known. */
  readonly missing?: bigint;
  /** Whose count `missing` follows from. */
  readonly source?: string;
  /** The first solution that is not there. */
  readonly firstMissing?: Board;
  /** Up to 100 solutions that are not there. */
  readonly missingBoards?: readonly Board[];
  /** Whether the boards are exactly one from each set of rotations and reflections. */
  readonly onePerClass?: boolean;
  /** Whether the boards are exactly one from each mirrored pair. */
  readonly mirrorHalf?: boolean;
  /** The likely causes of the faults. */
  readonly diagnosis: readonly Cause[];
}

/**
 * The verdict on a whole text. `valid`, `invalid`, `duplicates` and `diagnosis` cover all its sizes. The other fields of
 * a `SizeReport` are those of the size with the most boards.
 */
export interface CheckReport extends SizeReport {
  /** `unclear` means that no fault was found, but that something could not be judged. */
  readonly verdict: "right" | "wrong" | "unclear";
  /** The verdict on each size, from the smallest. */
  readonly sizes: readonly SizeReport[];
  /** The first boards, and after those only the wrong ones. */
  readonly boards: readonly BoardReport[];
  /** The numbers of solutions that the text states. */
  readonly totals: readonly TotalReport[];
  /** How the text was read. */
  readonly readAs: Reading;
  /** How other parts of the text were read. */
  readonly alsoReadAs?: readonly Reading[];
  /** The reading with the other base, where some boards fit only that. */
  readonly rival?: Reading & Pick<SizeReport, "valid" | "invalid">;
  /** The lines that hold no board. */
  readonly skipped: SomeLines;
  /** The lines where a list was cut short. */
  readonly cutShort?: SomeLines;
  /** The things that could not be judged. */
  readonly unclear?: readonly {
    /** Its line, from 1. */
    readonly line: number;
    /** Why it could not be judged. */
    readonly reason: string;
  }[];
  /** The first sign that the program crashed. */
  readonly failure?: {
    /** Its line, from 1. */
    readonly line: number;
    /** What that line says. */
    readonly text: string;
  };
}

/** The verdict on one board. */
export interface BoardReport {
  /** The line where it begins, from 1. */
  readonly line: number;
  /** Which board of its line it is, from 1, where the line holds several. */
  readonly place?: number;
  /** Its size, where the text has several sizes. */
  readonly n?: number;
  /** A duplicate is a right board that was there before. */
  readonly status: "valid" | "duplicate" | "invalid";
  /** Its number in the lexicographic order, from 1. Above n = 16 it needs the option `numbers`. */
  readonly number?: bigint;
  /** For a duplicate: the line of the board that it repeats. */
  readonly of?: number;
  /** For a duplicate: that board's place in its line. */
  readonly ofPlace?: number;
  /** Why it is wrong. */
  readonly reason?: string;
  /** Two of its queens that attack each other. */
  readonly clash?: {
    /** Their squares. */
    readonly queens: readonly [Square, Square];
    /** What they share. */
    readonly line: "row" | "column" | "rising diagonal" | "falling diagonal";
  };
}

/** The verdict on a number of solutions that the text states. */
export interface TotalReport {
  /** Its line, from 1. */
  readonly line: number;
  /** The size that it is about. */
  readonly n: number;
  /** The number in the text. */
  readonly said: bigint;
  /** The right number. It is absent where none is known, and so are `holds` and `source`. */
  readonly right?: bigint;
  /** Whether the two are equal. */
  readonly holds?: boolean;
  /** It is set where `right` takes rotations and reflections as one. */
  readonly ofClasses?: true;
  /** Whose count `right` is. */
  readonly source?: string;
}

/** A way to read boards from a text. */
export interface Reading {
  /** The name of the notation, which the option `format` takes. */
  readonly format: string;
  /** The notation in words. */
  readonly description: string;
  /** The size of the boards. */
  readonly n: number;
  /** The number that the text gives to the first column. */
  readonly base?: number;
}

/** Some lines of the text. */
export interface SomeLines {
  /** How many there are. */
  readonly count: number;
  /** The numbers of the first of them, from 1. */
  readonly lines: readonly number[];
}
