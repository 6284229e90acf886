// Draws the marks of a scene on a canvas, or writes them as SVG.

import type { Palette, Surface } from "../parts/use-canvas.js";
import type { Mark } from "./marks.js";

/** A file has the light theme's colours, whatever the page has. */
export const SLIDE_PALETTE: Palette = {
  "light-square": "#f1ead8",
  "dark-square": "#a9c2ad",
  queen: "#16302b",
  ink: "#1d1c1a",
  card: "#fffefb",
  problem: "#a8261c",
  solved: "#12803c",
  pointed: "#e8a013",
  heat: "#e8a013",
  accent: "#14665a",
  "control-line": "#8f8a7d",
};

/** The page's own colours, for an SVG within it. */
export const PAGE_PALETTE = Object.fromEntries(
  Object.keys(SLIDE_PALETTE).map((name) => [name, `var(--${name})`]),
) as Palette;

const SLIDE_PIXELS = 1200;
/** A file's strip for the numbers of its rows and columns. */
const MARGIN_PIXELS = 60;
/** Moves a line of text from its baseline to its middle, as a share of its height. Not every program knows a better way. */
const TO_MIDDLE = 0.36;

const FONT = "system-ui, sans-serif";

export function paintMarks({ context, pixels }: Surface, n: number, marks: readonly Mark[]): void {
  const side = pixels / n;
  const shapes = new Map<string, Path2D>();
  // The context's state is slow to set, and most marks are like the one before.
  const state: Record<string, unknown> = {};
  const set = (name: string, value: unknown): unknown =>
    state[name] !== value && Object.assign(context, { [name]: (state[name] = value) });
  context.clearRect(0, 0, pixels, pixels);
  Object.assign(context, { textAlign: "center", lineCap: "round", lineJoin: "round" });
  for (const mark of marks) {
    const { path, text, fill, stroke, width = 0, dash, opacity = 1, scale = 1 } = mark;
    const [x, y] = [mark.x * side, mark.y * side];
    set("globalAlpha", opacity);
    if (fill) set("fillStyle", fill);
    if (stroke) set("strokeStyle", stroke);
    if (stroke) context.setLineDash(dash ? [dash, dash] : []);
    if (path === undefined) {
      // In pixels, as browsers round tiny font sizes.
      context.resetTransform();
      set("font", `${Math.round(scale * side)}px ${FONT}`);
      set("lineWidth", width * side);
      if (stroke) context.strokeText(text!, x, y + TO_MIDDLE * scale * side);
      context.fillText(text!, x, y + TO_MIDDLE * scale * side);
      continue;
    }
    if (!shapes.has(path)) shapes.set(path, new Path2D(path));
    context.setTransform(side * scale, 0, 0, side * scale, x, y);
    set("lineWidth", width);
    if (fill) context.fill(shapes.get(path)!, "evenodd");
    if (stroke) context.stroke(shapes.get(path)!);
  }
}

/** A whole SVG file. */
export function marksSvg(n: number, marks: readonly Mark[]): string {
  const side = (SLIDE_PIXELS - MARGIN_PIXELS) / n;
  const elements = [...marks, ...coordinates(n, MARGIN_PIXELS / side)].map((mark) => {
    const { path, text, fill = "none", stroke, width = 0, dash, opacity, scale = 1 } = mark;
    const [x, y] = [MARGIN_PIXELS + mark.x * side, MARGIN_PIXELS + mark.y * side];
    const style = { fill, stroke, opacity, "stroke-dasharray": dash };
    if (path !== undefined) {
      const transform = `translate(${round(x)} ${round(y)}) scale(${round(side * scale)})`;
      return `<path${attributes({ d: path, transform, ...style, "stroke-width": stroke && width })}/>`;
    }
    const font = { "font-size": scale * side, "font-family": FONT, "stroke-width": stroke && width * side };
    return `<text${attributes({ x, y: y + TO_MIDDLE * scale * side, ...style, ...font })}>${text}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${SLIDE_PIXELS} ${SLIDE_PIXELS}" width="${SLIDE_PIXELS}" height="${SLIDE_PIXELS}" text-anchor="middle" fill-rule="evenodd" stroke-linecap="round" stroke-linejoin="round">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    ...elements,
    "</svg>\n",
  ].join("\n");
}

/** The numbers of the rows and columns, in a strip that is `margin` squares wide. */
function coordinates(n: number, margin: number): Mark[] {
  return [...Array(n).keys()].flatMap((line) => {
    const label = { text: String(line), fill: SLIDE_PALETTE.ink, scale: Math.min(0.6 * margin, 0.62) };
    return [
      { x: line + 0.5, y: -0.55 * margin, ...label },
      { x: -0.55 * margin, y: line + 0.5, ...label },
    ];
  });
}

function attributes(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => ` ${name}="${typeof value === "number" ? round(value) : value}"`).join("");
}

function round(value: number): number {
  return Number(value.toFixed(3));
}
