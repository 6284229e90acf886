import { unpackBoards } from "../board/board.js";
import { MAX_SEARCH_SIZE, checkSize } from "../board/size.js";
import type { Format } from "../formats/format.js";
import type { Runtime } from "../workers/runtime.js";
import { streamBatches } from "./batches.js";

export interface ListRequest {
  readonly n: number;
  readonly format: Format;
  readonly limit?: bigint;
}

/** Writes the solutions piece by piece, waiting for each write, and returns how many there were. */
export async function list(
  runtime: Runtime,
  { n, format, limit }: ListRequest,
  write: (text: string) => Promise<void>,
  signal?: AbortSignal,
): Promise<bigint> {
  checkSize(n, MAX_SEARCH_SIZE);
  let number = 0n;
  await write(format.opening(n));
  for await (const packed of streamBatches(runtime, { n, limit: Number(limit ?? Infinity) }, signal)) {
    const joint = number === 0n ? "" : format.separator;
    const boards = unpackBoards(packed, n).map((board) => format.board(board, ++number));
    await write(joint + boards.join(format.separator));
  }
  await write(format.closing);
  return number;
}
