// Draws one frame of `queens trace --animate`: the board, the arrays, a sentence and the counters.

import {
  ARRAY_NAMES,
  type Direction,
  type EventName,
  type Player,
  type Scene,
  type Search,
  type Step,
  arraysUnder,
  queensOf,
  refusalOf,
  shownSquare,
} from "../../features/trace/index.js";
import { grouped, say } from "../../text/index.js";
import { type Style, styled } from "./color.js";

const MARKS: Partial<Record<EventName, [Style, string]>> = {
  try: ["yellow", "?"],
  reject: ["red", "x"],
  remove: ["yellow", "o"],
  place: ["inverse", "@"],
  choose: ["yellow", "@"],
  move: ["inverse", "@"],
};
const KEYS_HINT = "space play · ← → step · n solution · + − speed · r reset · q quit";
/** The lines below the board, with room for three of them to wrap. */
const OTHER_ROWS = 13;

export function screenSize(search: Search): { columns: number; rows: number } {
  return { columns: Math.max((squareWidth(search) + 1) * search.n, 40), rows: search.n + OTHER_ROWS };
}

/** The lines of one frame. */
export function traceScreen({ search, step, speed, isMoving }: Player, by: Direction): string[] {
  const counters = search.countersOf(step);
  return [
    ...boardLines(search, search.sceneOf(step), by),
    "",
    ...("tries" in counters ? [...arrayLines(step as Step), ""] : []),
    say(search.sentenceOf(step, by)),
    Object.entries(counters)
      .map(([name, value]) => `${name} ${grouped(value)}`)
      .join(" · "),
    isMoving ? say(speed.label) : `Paused (${say(speed.label)})`,
    styled("dim", KEYS_HINT),
  ];
}

/** A local search writes a figure in each square. */
function squareWidth({ firstIndex }: Search): number {
  return firstIndex === 0 ? 2 : 1;
}

function boardLines(
  search: Search,
  { event, queens, at, other, free, exhausted, figures, best = [] }: Scene,
  by: Direction,
): string[] {
  const { n } = search;
  const squares = Array.from({ length: n }, (): string[] => []);
  const put = (x: number, y: number, style: Style, mark: string): void => {
    const [row, column] = shownSquare(by, x, y);
    squares[row][column] = styled(style, mark.padStart(squareWidth(search)));
  };
  for (let square = 0; square < n * n; square++) {
    const [x, y] = [square % n, Math.floor(square / n)];
    if (y === exhausted) put(x, y, "red", "x");
    else if (((free?.[y] ?? 0) >>> x) & 1) put(x, y, "green", "+");
    else put(x, y, "dim", String(figures?.[square] ?? "·"));
  }
  for (const [x, y] of best) put(x, y, "underline", String(figures![y * n + x]));
  for (const [x, y] of queens)
    put(x, y, event === "solution" ? "green" : event === "reject" && y === other![1] ? "red" : "bold", "@");
  const mark = MARKS[event];
  if (mark && at) put(...at, ...mark);
  return squares.map((row) => row.join(" "));
}

function arrayLines(step: Step): string[] {
  const queens = queensOf(step);
  const arrays = arraysUnder(step.n, queens);
  const refusal = refusalOf(step);
  const lines = ARRAY_NAMES.map((name) => {
    const cells = [...arrays[name]].map((value, cell) =>
      styled(refusal?.array === name && refusal.cell === cell ? "inverse" : value ? "bold" : "dim", String(value)),
    );
    return `${name} ${cells.join("")}`;
  });
  return [...lines, `H ${queens.join(" ")}`];
}
