import { styleText } from "node:util";
import {
  ARRAY_NAMES,
  type Direction,
  type Player,
  type Step,
  arraysUnder,
  countersOf,
  queensOf,
  refusalOf,
  shownSquare,
  squareOf,
  stepSentence,
} from "../../features/trace/index.js";
import { grouped, say } from "../../text/index.js";

type Style = Parameters<typeof styleText>[0];

const MARKS: Partial<Record<Step["event"], [Style, string]>> = {
  try: ["yellow", "?"],
  reject: ["red", "x"],
  remove: ["yellow", "o"],
  place: ["inverse", "@"],
};
const KEYS_HINT = "space play · ← → step · n solution · + − speed · r reset · q quit";
/** The lines below the board, with room for three of them to wrap. */
const OTHER_ROWS = 13;

export function screenSize(n: number): { columns: number; rows: number } {
  return { columns: Math.max(2 * n, 40), rows: n + OTHER_ROWS };
}

/** The lines of one frame. */
export function traceScreen({ step, speed, isMoving }: Player, by: Direction): string[] {
  const counters = Object.entries(countersOf(step)).map(([name, value]) => `${name} ${grouped(value)}`);
  return [
    ...boardLines(step, by),
    "",
    ...arrayLines(step),
    "",
    say(stepSentence(step, by)),
    counters.join(" · "),
    isMoving ? say(speed.label) : `Paused (${say(speed.label)})`,
    styled("dim", KEYS_HINT),
  ];
}

function boardLines(step: Step, by: Direction): string[] {
  const squares = Array.from({ length: step.n }, () => Array.from({ length: step.n }, () => styled("dim", "·")));
  const put = (x: number, y: number, style: Style, mark: string): void => {
    const [row, column] = shownSquare(by, x, y);
    squares[row][column] = styled(style, mark);
  };
  const attacker = refusalOf(step)?.attacker;
  for (const [y, x] of queensOf(step).entries()) {
    put(x, y, step.event === "solution" ? "green" : y === attacker ? "red" : "bold", "@");
  }
  const { x, y } = squareOf(step);
  const mark = MARKS[step.event];
  if (mark) put(x, y, ...mark);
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

function styled(style: Style, text: string): string {
  return process.stdout.hasColors() ? styleText(style, text) : text;
}
