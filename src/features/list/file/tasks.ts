// What the page and the file's worker agree on. The page cannot see the worker's own types.

import type { PackedBoards } from "../../../board/index.js";

export interface FileSpec {
  readonly format: string;
  readonly n: number;
  readonly first: bigint;
  readonly gzip: boolean;
  /** A name in the origin private file system, or a file that the user chose. Without either, it is kept in memory. */
  readonly place?: string | FileSystemFileHandle;
}

export interface FileTasks {
  openFile(spec: FileSpec): Promise<void>;
  /** Returns the file's length so far. */
  addToFile(boards: PackedBoards): Promise<number>;
  closeFile(nothing: undefined): Promise<Blob>;
}

/** The most that a file may take where the browser has no storage for it. */
export const MAX_MEMORY_BYTES = 64 * 2 ** 20;
