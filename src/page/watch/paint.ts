// The board on a canvas. All of it is drawn in the search's own terms: x along a row, y down the rows.

import type { Board } from "../../board/index.js";
import {
  type ArrayName,
  type Step,
  cellOf,
  queensOf,
  refusalOf,
  shownSquare,
  squareOf,
} from "../../features/trace/index.js";
import { darkSquares } from "../../formats/picture.js";
import type { Surface } from "../parts/use-canvas.js";
import type { Look } from "./look.js";

/** A cell of A, B, C or H, which stands for a line of the board. */
export interface Cell {
  readonly array: ArrayName | "H";
  readonly index: number;
}

/** The strip for the lines' numbers, as a share of the canvas. */
const MARGIN = 0.05;
/** The queen, with a variation selector that keeps her from turning into an emoji. */
const GLYPH = "♛\uFE0E";

export class Painter {
  private readonly surface: Surface;
  private readonly n: number;
  private readonly look: Look;
  private readonly side: number;

  constructor(surface: Surface, n: number, look: Look) {
    this.surface = surface;
    this.n = n;
    this.look = look;
    this.side = (surface.pixels * (1 - MARGIN)) / n;
  }

  board(): void {
    const { n, side } = this;
    const { context, pixels, palette } = this.surface;
    const margin = pixels * MARGIN;
    context.clearRect(0, 0, pixels, pixels);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
    context.font = `${Math.floor(Math.min(0.6 * margin, 0.62 * side))}px system-ui, sans-serif`;
    context.fillStyle = palette.ink;
    for (let line = 0; line < n; line++) {
      context.fillText(String(line), margin + (line + 0.5) * side, 0.45 * margin);
      context.fillText(String(line), 0.45 * margin, margin + (line + 0.5) * side);
    }
    context.setTransform(side, 0, 0, side, margin, margin);
    context.fillStyle = palette["light-square"];
    context.fillRect(0, 0, n, n);
    context.fillStyle = palette["dark-square"];
    context.fill(new Path2D(darkSquares(n)), "evenodd");
  }

  line({ array, index }: Cell): void {
    const { n } = this;
    const { palette } = this.surface;
    for (let square = 0; square < n * n; square++) {
      const [x, y] = [square % n, Math.floor(square / n)];
      if ((array === "H" ? y : cellOf(array, n, x, y)) !== index) continue;
      this.at(x, y, (context) => {
        Object.assign(context, { fillStyle: palette.pointed, globalAlpha: 0.75 });
        context.fillRect(-0.5, -0.5, 1, 1);
      });
    }
  }

  queens(queens: Board, isSolved: boolean): void {
    const { palette } = this.surface;
    for (const [y, x] of queens.entries()) {
      this.queen(x, y, isSolved ? palette.solved : this.look.colour);
      const scale = this.look.piece === "disc" ? this.look.disc / 100 : 0.5;
      if (isSolved) this.stroke(x, y, "M-.22 .02l.15 .16l.29-.34", palette.card, { width: 0.11, scale });
    }
  }

  /** Paints a step. Each event has a shape of its own, so that none is told by colour alone. */
  step(step: Step): void {
    const { palette } = this.surface;
    const { x, y } = squareOf(step);
    const { event, path } = step;
    const refusal = refusalOf(step);
    const [cross, frame] = ["M-.24-.24L.24.24M.24-.24L-.24.24", "M-.45-.45h.9v.9h-.9z"];
    if (event !== "solution")
      for (let done = 0; done < x; done++) this.stroke(done, y, "M0 0h.001", palette.ink, { width: 0.1 });
    if (refusal) this.attack(path[refusal.attacker], refusal.attacker, x, y);
    this.queens(queensOf(step), event === "solution");

    if (refusal) {
      this.stroke(path[refusal.attacker], refusal.attacker, ring(0.45), palette.problem);
      this.stroke(x, y, cross, palette.card, { width: 0.22 });
      this.stroke(x, y, cross, palette.problem, { width: 0.12 });
    } else if (event === "try") {
      this.stroke(x, y, frame, palette.ink, { width: 0.05, dash: 0.12 });
      this.stroke(x, y, "M-.13-.12a.13.13 0 1 1 .19.11q-.06.04-.06.11M0 .25h.001", palette.ink);
    } else if (event === "place") {
      this.stroke(x, y, frame, palette.ink);
    } else if (event === "remove") {
      const arrow =
        this.look.by.name === "row" ? "M0 .18v-.36m-.14.14l.14-.14l.14.14" : "M.18 0h-.36m.14-.14l-.14.14l.14.14";
      this.stroke(x, y, ring(0.36), palette.ink, { width: 0.05, dash: 0.11 });
      this.stroke(x, y, arrow, palette.ink);
    }
  }

  private attack(fromX: number, fromY: number, x: number, y: number): void {
    const [down, right] = shownSquare(this.look.by, x - fromX, y - fromY);
    this.stroke(fromX, fromY, `M0 0l${right} ${down}`, this.surface.palette.problem, { width: 0.09 });
  }

  private queen(x: number, y: number, colour: string): void {
    const { piece, disc } = this.look;
    this.at(x, y, (context) => {
      // The outline keeps any colour in sight on any square.
      Object.assign(context, { fillStyle: colour, strokeStyle: this.surface.palette.ink, lineWidth: 0.03 });
      if (piece === "disc") {
        const shape = new Path2D(ring(disc / 200 - 0.015));
        context.fill(shape);
        return context.stroke(shape);
      }
      // Browsers round tiny font sizes.
      context.scale(0.01, 0.01);
      Object.assign(context, { font: "92px serif", lineWidth: 4 });
      context.strokeText(GLYPH, 0, 5);
      context.fillText(GLYPH, 0, 5);
    });
  }

  private stroke(x: number, y: number, path: string, colour: string, { width = 0.07, dash = 0, scale = 1 } = {}): void {
    this.at(x, y, (context) => {
      Object.assign(context, { strokeStyle: colour, lineWidth: width });
      if (dash) context.setLineDash([dash, dash]);
      context.scale(scale, scale);
      context.stroke(new Path2D(path));
    });
  }

  /** Draws with the origin in the middle of a square. */
  private at(x: number, y: number, draw: (context: CanvasRenderingContext2D) => void): void {
    const { context } = this.surface;
    const [row, column] = shownSquare(this.look.by, x, y);
    context.save();
    context.translate(column + 0.5, row + 0.5);
    draw(context);
    context.restore();
  }
}

function ring(radius: number): string {
  return `M${radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0`;
}
