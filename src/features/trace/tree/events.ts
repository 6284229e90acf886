// The events of the search, derived from where the A/B/C/H loop ends each scan of a row.

import { mirror } from "../../../board/index.js";
import { walkArrays } from "../../../engines/backtrack/arrays.js";
import { type Cursor, NO_BUDGET } from "../../../engines/backtrack/walk.js";
import { type EventName, type Step, squareOf } from "./step.js";

/** Returns true to get no more. */
export type Listener = (event: EventName, x: number, y: number) => boolean;

/** Tells the events that follow a step. Returns whether the listener stopped it before the end. */
export function emitAfter(step: Step, listener: Listener): boolean {
  const { n, event, path } = step;
  if (event === "start") return emit(n, [0], listener);
  if (event === "reject" || event === "remove") return emit(n, nextSquare(path), listener);
  if (event === "place" && path.length < n) return emit(n, [...path, 0], listener);
  // The core starts only at a square's try, so what has happened there is passed over.
  return emit(n, path, skipping({ try: 1, place: 2, solution: 3 }[event], listener));
}

/** Tells the events before a step, last first. A mirror reverses the order, so the core runs on the mirror image. */
export function emitBefore(step: Step, listener: Listener): boolean {
  const { n, event, path } = step;
  if (event === "start") return false;
  const image = mirror(path, n);
  if (event === "try") return emit(n, nextSquare(image), reversing(n, listener));
  if (event === "place" && squareOf(step).y < n - 1) return emit(n, [...image, n], reversing(n, skipping(1, listener)));
  return emit(n, image, reversing(n, skipping({ reject: 1, remove: 1, solution: 2, place: 3 }[event], listener)));
}

function emit(n: number, cursor: Cursor, listener: Listener): boolean {
  const queens = [...cursor];
  let from = cursor[cursor.length - 1];
  const request = { n, cursor, floor: 0, goal: n, budget: NO_BUDGET, wanted: 0 };
  const result = walkArrays(request, (free, y) => {
    for (let x = from; x < free; x++) if (listener("try", x, y) || listener("reject", x, y)) return true;
    if (free === n && y === 0) return false;
    from = free === n ? queens[y - 1] + 1 : y === n - 1 ? free + 1 : 0;
    if (free === n) return listener("remove", queens[y - 1], y - 1);
    queens[y] = free;
    if (listener("try", free, y) || listener("place", free, y)) return true;
    return y === n - 1 && (listener("solution", free, y) || listener("remove", free, y));
  });
  return result.cursor !== null;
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
