// Moves the A/B/C/H search forwards and backwards. No event is stored: the engine's own loop runs again from the step.
// That loop calls a function each time it stops scanning a row, and the events are built from those calls.

import { mirror } from "../../../board/index.js";
import { refusingArray, walkArrays } from "../../../engines/backtrack/arrays.js";
import { type Cursor, NO_BUDGET } from "../../../engines/backtrack/walk.js";
import type { Stride } from "../search.js";
import { type Step, type TreeEvent, squareOf, startOf } from "./step.js";

/** Is called for each event, and returns true to stop the search. */
type Listener = (event: TreeEvent, x: number, y: number) => boolean;

/** The step `count` later, or the last one. */
export function forward(from: Step, count: number, { stopAtSolution = false, onStep }: Stride<Step> = {}): Step {
  if (count <= 0) return from;
  const { n } = from;
  const path = [...from.path];
  let { backtracks, solutions } = from;
  let left = count;
  let reached = from;
  emitAfter(from, (event, x, y) => {
    path[y] = x;
    if (event === "remove") backtracks++;
    if (event === "solution") solutions++;
    const stops = --left === 0 || (stopAtSolution && event === "solution");
    // A step is built only where it may be needed. The search can end at any event of the top row.
    if (!stops && !onStep && y > 0) return false;
    const array = event === "reject" ? refusingArray(n, x, y) : undefined;
    reached = { n, event, path: path.slice(0, y + 1), array, backtracks, solutions };
    onStep?.(reached);
    return stops;
  });
  return reached;
}

/** The step `count` earlier, or the start. */
export function backward(from: Step, count: number): Step {
  if (count <= 0) return from;
  const { n } = from;
  const path = [...from.path];
  let { event: undone, backtracks, solutions } = from;
  let left = count;
  let reached = startOf(n);
  emitBefore(from, (event, x, y) => {
    path[y] = x;
    if (undone === "remove") backtracks--;
    if (undone === "solution") solutions--;
    undone = event;
    if (--left > 0) return false;
    reached = { n, event, path: path.slice(0, y + 1), backtracks, solutions };
    return true;
  });
  return reached.event === "reject" ? verdictOn(reached) : reached;
}

/** The rejection or the placement that the search gives for a step's square. */
export function verdictOn(step: Step): Step {
  return forward({ ...step, event: "try" }, 1);
}

/** Gives the listener the events that follow a step. */
function emitAfter(step: Step, listener: Listener): void {
  const { n, event, path } = step;
  if (event === "start") return emit(n, [0], listener);
  if (event === "reject" || event === "remove") return emit(n, nextSquare(path), listener);
  if (event === "place" && path.length < n) return emit(n, [...path, 0], listener);
  // The loop can start only by trying a square, so the events that this square has had already are skipped.
  return emit(n, path, skipping({ try: 1, place: 2, solution: 3 }[event], listener));
}

/** Gives the listener the events before a step, last first. The search of the mirror image meets them in that order. */
function emitBefore(step: Step, listener: Listener): void {
  const { n, event, path } = step;
  if (event === "start") return;
  const image = mirror(path, n);
  if (event === "try") return emit(n, nextSquare(image), reversing(n, listener));
  if (event === "place" && squareOf(step).y < n - 1) return emit(n, [...image, n], reversing(n, skipping(1, listener)));
  return emit(n, image, reversing(n, skipping({ reject: 1, remove: 1, solution: 2, place: 3 }[event], listener)));
}

function emit(n: number, cursor: Cursor, listener: Listener): void {
  const queens = [...cursor];
  // The column at which the current scan began.
  let from = cursor[cursor.length - 1];
  const request = { n, cursor, floor: 0, goal: n, budget: NO_BUDGET, wanted: 0 };
  walkArrays(request, (free, y) => {
    for (let x = from; x < free; x++) if (listener("try", x, y) || listener("reject", x, y)) return true;
    if (free === n && y === 0) return false;
    if (free === n) {
      from = queens[y - 1] + 1;
      return listener("remove", queens[y - 1], y - 1);
    }
    from = y === n - 1 ? free + 1 : 0;
    queens[y] = free;
    if (listener("try", free, y) || listener("place", free, y)) return true;
    return y === n - 1 && (listener("solution", free, y) || listener("remove", free, y));
  });
}

/** Seen backwards, a queen is taken back where the image places her, and a try comes after its verdict. */
function reversing(n: number, listener: Listener): Listener {
  return (event, mirrored, y) => {
    const x = n - 1 - mirrored;
    if (event === "try") return false;
    if (event === "place") return listener("remove", x, y);
    if (event === "solution") return listener(event, x, y);
    return listener(event === "remove" ? "place" : event, x, y) || listener("try", x, y);
  };
}

function skipping(events: number, listener: Listener): Listener {
  let left = events;
  return (event, x, y) => left-- <= 0 && listener(event, x, y);
}

function nextSquare(path: Cursor): Cursor {
  return path.with(path.length - 1, path[path.length - 1] + 1);
}
