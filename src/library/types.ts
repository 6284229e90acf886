// The public types that several of the library's functions share. The library declares its own, and the compiler holds
// the features to them, so that the published types name nothing of the insides.

/** The column of each row's queen, top row first, from 0. `[1, 3, 0, 2]` is a solution of size 4. */
export type Board = readonly number[];

/** A board as an array or as a typed array. */
export type BoardLike = ArrayLike<number>;

/** A board that has `null` for each row with no queen, such as `[1, null, 0, null]`. */
export type UnfinishedBoard = ArrayLike<number | null>;

/** A row and a column, both from 0. The top left square is `[0, 0]`. */
export type Square = readonly [row: number, column: number];

/** As in CSPLib: kind 1 is the squares where row + column is `value`, and kind 0 those where row − column + n − 1 is. */
export type Diagonal = readonly [value: number, kind: 0 | 1];

/** A size, with any queens that must stand and any squares that must stay empty. */
export interface Puzzle {
  /** The number of rows, of columns, and of the queens in a solution. */
  readonly n: number;
  /** The queens that stand already. */
  readonly queens?: readonly Square[];
  /** The squares that must stay empty. */
  readonly blocks?: readonly Square[];
  /** The diagonals that must stay empty. */
  readonly diagonals?: readonly Diagonal[];
}

/** A puzzle with the further fields that its JSON file may have. */
export interface PuzzleJson extends Puzzle {
  /** The same as `diagonals`, under the name that `formatPuzzle` writes. */
  readonly diags?: readonly Diagonal[];
  /** It is for people, and changes nothing. */
  readonly name?: string;
  /** It is for people, and changes nothing. */
  readonly comment?: string;
}

/** A puzzle, or just a size for an empty board. */
export type PuzzleLike = number | PuzzleJson;

/** A way to count. `split` is the fastest on a CPU, and `split-gpu` needs WebGPU. The `-ts` engines need no WASM. */
export type EngineName = "arrays-ts" | "arrays-wasm" | "arrays-simd" | "bits-ts" | "bits-wasm" | "split" | "split-gpu";

/** A way to write boards as text. `grid` draws them with `@` and `#`, and `columns` writes a line such as `1 3 0 2`. */
export type FormatName = "grid" | "columns" | "csv" | "json" | "leetcode" | "algebraic" | "fen";

/** How far a job has come. */
export interface Progress {
  /** The share of the work that is done, from 0 to 1. */
  readonly done: number;
  /** The time since the job began. */
  readonly seconds: number;
  /** An estimate of the time until it ends. */
  readonly secondsLeft: number;
}

/** What every asynchronous function takes. */
export interface Cancellable {
  /** Aborting it stops the work, and the call rejects with the code `cancelled`. */
  readonly signal?: AbortSignal;
}

/** What every job takes that several workers can share. */
export interface Options extends Cancellable {
  /** Is told how far the job has come, up to ten times a second. */
  readonly onProgress?: (progress: Progress) => void;
  /** How many workers share the job. By default there is up to one for each core. */
  readonly threads?: number;
}

/** The options of a job that can leave out rotations and reflections. */
export interface ListOptions extends Options {
  /** Takes boards that are rotations or reflections of each other as one. The puzzle must be an empty board. */
  readonly unique?: boolean;
}
