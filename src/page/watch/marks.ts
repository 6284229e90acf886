// A scene as a list of marks, which a canvas and an SVG file both draw. A square is one unit wide.

import { clashesAmong } from "../../board/index.js";
import { type Point, type Scene, cellOf, shownSquare } from "../../features/trace/index.js";
import { QUEEN_PATH, darkSquares } from "../../formats/picture.js";
import type { Palette } from "../parts/use-canvas.js";
import { type Cell, LINE_COLOURS, isAmong, nameOf } from "./pointing.js";
import type { Look } from "./request.js";

/** A path or a text, and how it is drawn. */
interface Shape {
  readonly path?: string;
  readonly text?: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: number;
  readonly opacity?: number;
  /** For a text, its height. */
  readonly scale?: number;
}

/** A shape about the point (x, y) of the picture. */
export type Mark = Shape & { readonly x: number; readonly y: number };

/** A square that is refused, and the queen who attacks it. */
export type Attack = readonly [queen: Point, square: Point];

/** What is drawn besides the scene. */
export interface Highlights {
  /** Their lines are lit. */
  readonly cells?: readonly Cell[];
  /** The square that is pointed at. */
  readonly square?: Point;
  readonly attacks?: readonly Attack[];
}

export type SignName =
  | "try"
  | "reject"
  | "place"
  | "remove"
  | "passed"
  | "free"
  | "struck"
  | "exhausted"
  | "next"
  | "best"
  | "ring"
  | "chosen"
  | "left"
  | "clash";

const SQUARE = "M-.5-.5h1v1h-1z";
const FRAME = "M-.45-.45h.9v.9h-.9z";
const CORNERS = "M-.44-.2v-.24h.24M.2-.44h.24v.24M.44 .2v.24h-.24M-.2 .44h-.24v-.24";
const CROSS = "M-.24-.24L.24.24M.24-.24L-.24.24";
const QUESTION_MARK = "M-.13-.12a.13.13 0 1 1 .19.11q-.06.04-.06.11M0 .25h.001";
const ARROWS = { row: "M0 .18v-.36m-.14.14l.14-.14l.14.14", column: "M.18 0h-.36m.14-.14l-.14.14l.14.14" };
/** Above this size a square is too small for the name of a cell, and a disc for a crown. */
const MAX_DETAILED_SIZE = 12;

/** The marks that go on one square. Each has a shape of its own, so that none is told by colour alone. */
export function signsOf(palette: Palette, { by }: Look): Record<SignName, Shape[]> {
  const { ink, card, problem, solved, heat, accent } = palette;
  const line = { stroke: ink, width: 0.07 };
  return {
    try: [
      { path: FRAME, stroke: ink, width: 0.05, dash: 0.12 },
      { path: QUESTION_MARK, ...line },
    ],
    reject: [
      { path: CROSS, stroke: card, width: 0.22 },
      { path: CROSS, stroke: problem, width: 0.12 },
    ],
    place: [{ path: FRAME, ...line }],
    remove: [
      { path: ring(0.36), stroke: ink, width: 0.05, dash: 0.11 },
      { path: ARROWS[by.name], ...line },
    ],
    passed: [{ path: CROSS, stroke: ink, width: 0.1, scale: 0.4, opacity: 0.6 }],
    free: [{ path: ring(0.13), fill: solved }],
    struck: [{ path: SQUARE, fill: "#000", opacity: 0.42 }],
    exhausted: [
      { path: SQUARE, fill: problem },
      { path: CROSS, stroke: card, width: 0.1 },
    ],
    next: [{ path: ring(0.3), stroke: accent, width: 0.07 }],
    best: [
      { path: SQUARE, fill: heat },
      { path: FRAME, stroke: ink, width: 0.04 },
    ],
    ring: [{ path: ring(0.45), stroke: problem, width: 0.07 }],
    chosen: [{ path: CORNERS, stroke: accent, width: 0.09 }],
    left: [{ path: ring(0.42), stroke: ink, width: 0.04, dash: 0.11 }],
    clash: [{ path: "M-.45 .45l.9-.9", stroke: problem, width: 0.09 }],
  };
}

const EVENT_SIGNS: Partial<Record<Scene["event"], SignName>> = {
  try: "try",
  place: "place",
  move: "place",
  remove: "remove",
  choose: "chosen",
};

/** A queen that stays where she is has come from nowhere, and is still the chosen one. */
function signOfEvent({ event, other }: Scene): SignName | undefined {
  return EVENT_SIGNS[event === "move" && !other ? "choose" : event];
}

/** The signs that a scene's board has, for its key. */
export function signsIn(scene: Scene): SignName[] {
  const { event, queens, other, passed = [], best = [], free, exhausted, next, figures } = scene;
  const hasFreeSquares = free?.some(Boolean);
  const signs: (SignName | false | undefined)[] = [
    signOfEvent(scene),
    event === "reject" && "reject",
    other && (event === "reject" ? "ring" : "left"),
    passed.length > 0 && "passed",
    hasFreeSquares && "free",
    hasFreeSquares && next !== undefined && "next",
    free && queens.length > 0 && queens.length < free.length && "struck",
    exhausted !== undefined && "exhausted",
    figures && "clash",
    best.length > 0 && "best",
  ];
  return signs.filter((name) => typeof name === "string");
}

export function marksOf(scene: Scene, n: number, look: Look, palette: Palette, highlights: Highlights = {}): Mark[] {
  const { event, queens, at, other, passed = [] } = scene;
  const { cells = [], square } = highlights;
  const isRejected = event === "reject";
  const attacks = highlights.attacks ?? (isRejected ? [[other!, at!]] : []);
  const refused = attacks.map(([, target]) => target);
  const sketch = new Sketch(n, look, palette);
  sketch.board();
  for (const cell of cells) sketch.line(cell);
  sketch.freeSquares(scene);
  sketch.figures(scene);
  sketch.sign(
    "passed",
    passed.filter((each) => !isAmong(refused, each)),
  );
  if (other && !isRejected) sketch.sign("left", [other]);
  for (const attack of attacks) sketch.join(...attack, { stroke: palette.problem, width: 0.07 });
  for (const queen of queens) sketch.queen(queen, event === "solution");
  sketch.sign(
    "ring",
    attacks.map(([queen]) => queen),
  );
  sketch.sign("reject", refused);
  const sign = signOfEvent(scene);
  if (at && sign) sketch.sign(sign, [at]);
  if (at && scene.figures) sketch.badge(at, String(scene.figures[at[1] * n + at[0]]));
  if (square) sketch.put(square, { path: FRAME, stroke: palette.accent, width: 0.04 });
  const taken = [...queens, ...refused, ...passed, ...[at, square].filter((each) => each !== undefined)];
  if (n <= MAX_DETAILED_SIZE) for (const cell of cells) sketch.name(cell, taken, queens);
  return sketch.marks;
}

class Sketch {
  readonly marks: Mark[] = [];
  private readonly n: number;
  private readonly look: Look;
  private readonly palette: Palette;
  private readonly signs: Record<SignName, Shape[]>;

  constructor(n: number, look: Look, palette: Palette) {
    this.n = n;
    this.look = look;
    this.palette = palette;
    this.signs = signsOf(palette, look);
  }

  board(): void {
    const { n, palette, marks } = this;
    marks.push({ x: 0, y: 0, path: `M0 0h${n}v${n}H0z`, fill: palette["light-square"] });
    marks.push({ x: 0, y: 0, path: darkSquares(n), fill: palette["dark-square"] });
  }

  line(cell: Cell): void {
    const squares = this.squaresOf(cell);
    const width = this.n > MAX_DETAILED_SIZE ? 0.7 : 0.42;
    this.join(squares[0], squares.at(-1)!, { stroke: LINE_COLOURS[cell.array], width, opacity: 0.75 });
  }

  /** Writes a cell's name on its line: on a square with no other mark, or atop the first. H's also gives its value. */
  name(cell: Cell, taken: readonly Point[], queens: readonly Point[]): void {
    const squares = this.squaresOf(cell);
    const held = cell.array === "H" ? queens.find(([, y]) => y === cell.index) : undefined;
    // With its value, a name is wider than a square, so it keeps off the edges.
    const empty = (held ? squares.slice(1, -1) : squares).find((square) => !isAmong(taken, square));
    const [row, column] = shownSquare(this.look.by, ...(empty ?? held ?? squares[0]));
    const { ink, card } = this.palette;
    const label = held && empty ? `${nameOf(cell)} = ${held[0]}` : nameOf(cell);
    const text = { text: label, fill: ink, stroke: card, width: 0.07, scale: this.n > 5 ? 0.34 : 0.28 };
    this.marks.push({ x: column + 0.5, y: row + (empty ? 0.5 : 0.16), ...text });
  }

  freeSquares({ event, at, free, exhausted, next }: Scene): void {
    if (!free) return;
    const signOf = ([x, y]: Point): SignName =>
      y === exhausted ? "exhausted" : (free[y]! >>> x) & 1 ? "free" : "struck";
    const empty = this.squares().filter(([, y]) => free[y] !== undefined);
    const having = (name: SignName): Point[] => empty.filter((square) => signOf(square) === name);
    for (const name of ["struck", "free", "exhausted"] as const) this.sign(name, having(name));
    this.sign(
      "next",
      having("free").filter(([x, y]) => y === next && (event !== "remove" || x > at![0])),
    );
  }

  figures({ figures, best = [], queens }: Scene): void {
    if (!figures) return;
    const { n, palette } = this;
    this.sign("best", best);
    const scale = Math.max(...figures) < 10 ? 0.55 : 0.46;
    for (const [x, y] of this.squares())
      if (queens[y][0] !== x) this.put([x, y], { text: String(figures[y * n + x]), fill: palette.ink, scale });
    const clashes = clashesAmong(
      queens.map(([x, y]) => [y, x]),
      n,
    );
    for (const clash of clashes) {
      const [[y, x], [toY, toX]] = clash.queens;
      this.join([x, y], [toX, toY], { stroke: palette.problem, width: 0.05, opacity: 0.6 });
    }
  }

  queen(square: Point, isSolved: boolean): void {
    const { palette, look } = this;
    const fill = isSolved ? palette.solved : look.colour;
    const isDisc = look.piece === "disc";
    // The outline keeps any colour in sight on any square.
    if (isDisc) this.put(square, { path: ring(look.disc / 200 - 0.015), fill, stroke: palette.ink, width: 0.03 });
    else this.crown(square, 1, { fill, stroke: palette.ink, width: 3 });
    if (isDisc && this.n <= MAX_DETAILED_SIZE) this.crown(square, look.disc / 125, { fill: "#fff" });
    // A small tick, so that a solution is not told by colour alone.
    const tick = { path: "M-.22 .02l.15 .16l.29-.34", stroke: palette.ink, width: 0.11, scale: 0.35 };
    if (isSolved) this.put([square[0] + 0.37, square[1] + 0.37], tick);
  }

  /** The figure of a square that a queen covers. */
  badge([x, y]: Point, text: string): void {
    const { ink, card } = this.palette;
    const corner: Point = [x + 0.26, y + 0.26];
    this.put(corner, { path: ring(0.23), fill: card, stroke: ink, width: 0.02 });
    this.put(corner, { text, fill: ink, scale: text.length > 1 ? 0.3 : 0.38 });
  }

  sign(name: SignName, squares: readonly Point[]): void {
    for (const shape of this.signs[name]) this.each(squares, shape);
  }

  join(from: Point, to: Point, style: Shape): void {
    const [down, right] = shownSquare(this.look.by, to[0] - from[0], to[1] - from[1]);
    // A canvas draws nothing for a line of no length.
    this.put(from, { path: `M0 0l${right || 0.001} ${down}`, ...style });
  }

  put([x, y]: Point, shape: Shape): void {
    const [row, column] = shownSquare(this.look.by, x, y);
    this.marks.push({ x: column + 0.5, y: row + 0.5, ...shape });
  }

  /** The crown's path fills a square of 100, from its corner. */
  private crown([x, y]: Point, size: number, style: Shape): void {
    this.put([x - size / 2, y - size / 2], { path: QUEEN_PATH, scale: size / 100, ...style });
  }

  private squares(): Point[] {
    return Array.from({ length: this.n ** 2 }, (_, square) => [square % this.n, Math.floor(square / this.n)]);
  }

  private squaresOf({ array, index }: Cell): Point[] {
    return this.squares().filter(([x, y]) => (array === "H" ? y : cellOf(array, this.n, x, y)) === index);
  }

  private each(squares: readonly Point[], shape: Shape): void {
    if (!shape.fill) return squares.forEach((square) => this.put(square, shape));
    // A filled shape is drawn by relative moves, so a thousand of them can be one path.
    const paths = squares.map(
      ([x, y]) => `M${shownSquare(this.look.by, x, y).toReversed().join(" ")}m${shape.path!.slice(1)}`,
    );
    if (paths.length > 0) this.marks.push({ x: 0.5, y: 0.5, ...shape, path: paths.join("") });
  }
}

function ring(radius: number): string {
  return `M${radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0`;
}
