import type { PackedBoards } from "../../../board/board.js";
import type { Outcome } from "../../../runtime/outcome.js";

export interface FileSpec {
  readonly format: string;
  readonly n: number;
  readonly first: bigint;
  readonly gzip: boolean;
  /** A name in the origin private file system. Without one, the file is kept in memory. */
  readonly temporary?: string;
}

/** The Comlink interface of the worker that writes one list to one file. */
export interface FileApi {
  open(spec: FileSpec): Promise<Outcome<void>>;
  /** Returns the file's length so far. */
  add(boards: PackedBoards): Promise<Outcome<number>>;
  finish(): Promise<Outcome<Blob>>;
}

export const MAX_MEMORY_BYTES = 64 * 2 ** 20;
