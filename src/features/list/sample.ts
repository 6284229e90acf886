// Solutions drawn fairly: their numbers are drawn, and then looked up together.

import {
  type Board,
  MAX_KNOWN_SIZE,
  type Numbered,
  type Puzzle,
  Random,
  checkPuzzle,
  checkSeed,
  isPlain,
} from "../../board/index.js";
import type { JobOptions } from "../../runtime/job.js";
import type { Runtime } from "../../runtime/runtime.js";
import { type Range, checkWholeNumber, errorOf, fileSize, grouped, message } from "../../text/index.js";
import { expectedSeconds } from "../count/index.js";
import { descend } from "./numbering/descent.js";
import { PuzzleOrder } from "./numbering/puzzle-order.js";
import { SolutionIndex } from "./numbering/solution-index.js";
import { boardsAt } from "./numbering/unrank.js";

export interface SampleRequest extends Puzzle {
  readonly count: number;
  /** The same seed gives the same boards; 1 by default. */
  readonly seed?: number;
  readonly threads?: number;
}

export const SAMPLE_SIZES: Range = { name: message("the_sample"), min: 0n, max: 1_000_000n };
/** About how many counts a sample takes, for its progress. */
const TYPICAL_COUNTS = 20;
/** What a board of a sample takes on the heap while it is looked up: for itself and its number, and for each row. */
const SAMPLE_BYTES = { board: 280, row: 12 };

/** So many different solutions (all, if there are fewer), each as likely as any other, in their order. */
export async function sample(runtime: Runtime, request: SampleRequest, options: JobOptions = {}): Promise<Numbered[]> {
  const { n, count, seed = 1, threads } = request;
  checkPuzzle(request, MAX_KNOWN_SIZE);
  checkWholeNumber(count, SAMPLE_SIZES);
  checkSeed(seed);
  const draw = (total: bigint): bigint[] => {
    checkRoom(runtime, n, Math.min(count, Number(total)));
    return new Random(seed).subset(count, total).map((index) => index + 1n);
  };
  if (count === 0) return [];
  if (isPlain(request)) {
    const index = await SolutionIndex.of(runtime, { n, threads }, options);
    return index.evenWithoutWasm(async () => {
      index.expect(TYPICAL_COUNTS * index.costs.count);
      const numbers = draw(await index.total());
      return numbered(await boardsAt(index, numbers), numbers);
    });
  }
  const order = new PuzzleOrder(runtime, request, options);
  order.stages.expect(TYPICAL_COUNTS * (await expectedSeconds(runtime, request)));
  const size = await order.sizeOf([]);
  const numbers = draw(size);
  return numbered(await descend(order, { prefix: [], size }, numbers), numbers);
}

function numbered(boards: readonly Board[], numbers: readonly bigint[]): Numbered[] {
  return boards.map((board, at) => ({ board, number: numbers[at] }));
}

function checkRoom(runtime: Runtime, n: number, boards: number): void {
  const [each, room] = [SAMPLE_BYTES.board + n * SAMPLE_BYTES.row, runtime.heapBytes()];
  if (boards * each <= room) return;
  // The room differs a little from run to run, so the advice keeps well below it.
  const most = Number(Math.floor(room / each / 2).toPrecision(1));
  throw errorOf("failed", "sample_no_memory", {
    count: grouped(boards),
    needed: fileSize(boards * each),
    room: fileSize(room),
    most: grouped(most),
  });
}
