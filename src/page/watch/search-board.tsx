// The board of a search, a slideshow or the lesson, at whose squares the user can point.

import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { type Point, type Scene, shownSquare, squareName } from "../../features/trace/index.js";
import { m, say } from "../language.js";
import { AttackLines, BoardFrame } from "../parts/board-frame.js";
import { useCanvas } from "../parts/use-canvas.js";
import { paintMarks } from "./draw-marks.js";
import { type Attack, marksOf } from "./marks.js";
import { type Pointed, cellsOf, isAmong, nameOf, squareIn } from "./pointing.js";
import type { Look } from "./request.js";

interface SearchBoardProps {
  readonly n: number;
  readonly look: Look;
  readonly scene: Scene;
  readonly pointed: Signal<Pointed | undefined>;
  /** What is lit while the user points at nothing. */
  readonly resting?: Pointed;
  /** Beside the arrays, a square shows the lines of its cells. Otherwise a queen shows the lines that she attacks. */
  readonly hasArrays?: boolean;
  readonly attacks?: readonly Attack[];
  onPick?(square: Point): void;
}

const MOVES: Record<string, readonly [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function SearchBoard(props: SearchBoardProps): VNode {
  const { n, look, scene, pointed, resting, hasArrays, attacks, onPick } = props;
  const lit = pointed.value ?? resting;
  const square = squareIn(lit);
  const cells = hasArrays ? cellsOf(lit, n, scene.queens) : [];
  const highlights = { cells, attacks, square: squareIn(pointed.value) };
  const canvas = useCanvas((surface) => paintMarks(surface, n, marksOf(scene, n, look, surface.palette, highlights)));
  const byRow: number[] = [];
  for (const [x, y] of scene.queens) byRow[y] = x;
  const queens = Array.from(byRow, (x) => x ?? "–").join(", ");
  const label = queens === "" ? m.empty_board() : m.search_board({ by: look.by.name, queens });
  return (
    <div class="search-board">
      <BoardFrame n={n} numberedFrom={[0, 0]}>
        <canvas ref={canvas} role="img" aria-label={label} />
        {square && !hasArrays && isAmong(scene.queens, square) && (
          <AttackLines n={n} queen={shownSquare(look.by, ...square)} />
        )}
        <SquarePointer {...{ n, look, pointed, onPick }} cells={cells.map(nameOf)} />
      </BoardFrame>
    </div>
  );
}

type PointerProps = Pick<SearchBoardProps, "n" | "look" | "pointed" | "onPick"> & { readonly cells: string[] };

/** It lies over the board, and follows the mouse, a tap or the arrow keys. */
function SquarePointer({ n, look: { by }, pointed, cells, onPick }: PointerProps): VNode {
  const square = squareIn(pointed.value);
  const pointAt = (row: number, column: number): Point => {
    const [down, right] = [row, column].map((line) => Math.max(0, Math.min(n - 1, Math.floor(line))));
    const next: Point = by.name === "row" ? [right, down] : [down, right];
    if (!square || !isAmong([square], next)) pointed.value = next;
    return next;
  };
  const follow = ({ currentTarget, clientX, clientY }: MouseEvent): Point => {
    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    return pointAt((n * (clientY - top)) / width, (n * (clientX - left)) / width);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const move = MOVES[event.key];
    if (event.key === "Enter" && square) onPick?.(square);
    if (!move) return;
    event.preventDefault();
    const [row, column] = shownSquare(by, ...(square ?? [0, 0]));
    pointAt(row + move[0], column + move[1]);
  };
  const leave = (): unknown => (pointed.value = undefined);
  return (
    <div
      class={onPick ? "square-pointer is-asking" : "square-pointer"}
      role="application"
      aria-label={onPick ? m.pointer_pick() : m.pointer_point()}
      tabIndex={0}
      onMouseMove={follow}
      onClick={(event) => onPick?.(follow(event))}
      onMouseLeave={leave}
      onFocus={({ currentTarget }) => currentTarget.matches(":focus-visible") && pointAt(0, 0)}
      onBlur={leave}
      onKeyDown={onKeyDown}
    >
      <span class="visually-hidden" aria-live="polite">
        {square && [say(squareName(by, ...square)), ...cells].join(", ")}
      </span>
    </div>
  );
}
