import { QUEEN_PATH } from "../../formats/picture.js";
import type { Surface } from "../parts/use-canvas.js";
import type { Viewport } from "./viewport.js";

/** Squares narrower than this many pixels are left out, and their queens are dots. */
const MIN_SQUARE_PIXELS = 6;
/** With more queens in sight than this, each is one faint pixel. */
const MAX_DOTS = 20_000;
/** Of more rows than this, an even sample is painted, which looks the same. */
const MAX_ROWS = 250_000;

/** Paints the viewport, in time proportional to its rows. */
export function paintLarge(surface: Surface, columns: Uint32Array, view: Viewport): void {
  const { context, pixels, palette } = surface;
  const { left, top, span } = view;
  const side = pixels / span;
  const stride = Math.ceil(span / MAX_ROWS);
  const eachQueen = (draw: (x: number, y: number) => void): void => {
    for (let row = Math.floor(top), end = Math.min(columns.length, top + span); row < end; row += stride) {
      if (columns[row] > left - 1 && columns[row] < left + span) draw((columns[row] - left) * side, (row - top) * side);
    }
  };
  context.clearRect(0, 0, pixels, pixels);
  context.fillStyle = palette.queen;
  const inSight = (span * span) / columns.length;
  if (inSight > MAX_DOTS) return paintDensity(surface, inSight / stride, eachQueen);
  if (side < MIN_SQUARE_PIXELS) {
    const dot = Math.max(side, pixels / (inSight < 1000 ? 150 : 400));
    return eachQueen((x, y) => context.fillRect(x + (side - dot) / 2, y + (side - dot) / 2, dot, dot));
  }
  context.fillStyle = palette["dark-square"];
  for (let row = Math.floor(top); row < top + span; row++) {
    for (let column = Math.floor(left); column < left + span; column++) {
      if ((row + column) % 2 === 1) context.fillRect((column - left) * side, (row - top) * side, side, side);
    }
  }
  context.fillStyle = palette.queen;
  const crown = new Path2D(QUEEN_PATH);
  eachQueen((x, y) => {
    context.setTransform(side / 100, 0, 0, side / 100, x, y);
    context.fill(crown);
  });
}

function paintDensity(
  { context, pixels }: Surface,
  inSight: number,
  eachQueen: (draw: (x: number, y: number) => void) => void,
): void {
  const image = context.createImageData(pixels, pixels);
  const opacity = Math.min(255, (100 * pixels * pixels) / inSight);
  eachQueen((x, y) => (image.data[4 * (Math.max(0, y | 0) * pixels + Math.max(0, x | 0)) + 3] += opacity));
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillRect(0, 0, pixels, pixels);
}
