// Long runs of solutions: searched for, or in the second half of the order mirrored from the first.

import { type Board, type PackedBoards, compareBoards } from "../../board/index.js";
import { middleOfOrder, padded } from "../../engines/backtrack/listing.js";
import type { Cursor } from "../../engines/backtrack/walk.js";
import type { Runtime } from "../../runtime/runtime.js";
import { MirrorImages, canMirror } from "./mirror-images.js";
import { type StreamRequest, searchBoards } from "./search.js";

/** Searches a few tasks ahead of its reader, and no further. A part may be empty, and is the reader's to keep. */
export async function* streamBoards(
  runtime: Runtime,
  request: StreamRequest,
  signal?: AbortSignal,
): AsyncGenerator<PackedBoards, void, void> {
  const { n, from, unique } = request;
  const middle = middleOfOrder(n);
  // A board past the middle has its mirror image before it, so it is not the least of its class.
  if (unique) return yield* searchBoards(runtime, request, middle, signal);
  if (!middle || !canMirror(n) || compareBoards(padded(from, n), padded(middle, n)) >= 0)
    return yield* searchBoards(runtime, request, null, signal);

  const images = new MirrorImages(n);
  for await (const boards of searchBoards(runtime, request, middle, signal)) {
    images.add(boards);
    yield boards;
  }
  const { last } = images;
  yield* images.drain(signal);
  if (from.every((column) => column === 0)) return;
  // The boards before `from` were never met, so their images are searched for.
  yield* searchBoards(runtime, { ...request, from: last ? cursorAfter(last) : middle }, null, signal);
}

function cursorAfter(solution: Board): Cursor {
  return [...solution.slice(0, -1), solution.at(-1)! + 1];
}
