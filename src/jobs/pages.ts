import { type Board, mirror } from "../board/board.js";
import { QueensError } from "../board/errors.js";
import { counted, grouped } from "../formats/words.js";
import type { Runtime } from "../workers/runtime.js";
import { batch, streamBatches } from "./batches.js";

/** Consecutive solutions. It has no boards only when the size has no solution. */
export interface Page {
  readonly n: number;
  readonly first: bigint;
  readonly boards: readonly Board[];
  readonly hasNext: boolean;
}

export interface PageRequest {
  readonly n: number;
  readonly first: bigint;
  readonly length: number;
  /** A page already known, from which the search resumes if that is nearer than the start. */
  readonly near?: Page;
}

export async function pageAt(runtime: Runtime, request: PageRequest, signal?: AbortSignal): Promise<Page> {
  const { n, first, length } = request;
  const from = first === 1n ? undefined : await boardNumbered(runtime, request, signal);
  const boards = await batch(runtime, { n, from, limit: length + 1 }, signal);
  return { n, first, boards: boards.slice(0, length), hasNext: boards.length > length };
}

async function boardNumbered(runtime: Runtime, { n, first, near }: PageRequest, signal?: AbortSignal): Promise<Board> {
  const usable = near?.n === n && near.boards.length > 0 && 2n * first > near.first;
  const [number, board] = usable ? [near.first, near.boards[0]] : [1n, undefined];
  const back = first < number;
  const limit = Number(back ? number - first : first - number) + 1;
  let met = 0;
  let last: Board = [];
  for await (const packed of streamBatches(
    runtime,
    { n, from: board && back ? mirror(board) : board, limit },
    signal,
  )) {
    met += packed.length / n;
    last = [...packed.subarray(-n)];
  }
  if (met === limit) return back ? mirror(last) : last;
  const total = counted(number - 1n + BigInt(met), "solution");
  throw new QueensError("bad-input", `There is no solution number ${grouped(first)}: n = ${n} has ${total}.`);
}
