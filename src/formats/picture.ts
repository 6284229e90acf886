// Draws a board as SVG. The page draws its boards with the same shapes.

/** A crown, in a square of 100. */
export const QUEEN_PATH = "M17 34l13 34h40l13-34-19 17-14-31-14 31zM29 73h42v8H29z";

export const MAX_PICTURE_SIZE = 200;
/** Squares shrink so that a picture stays about this wide, and a PNG of it is quickly made. */
const PIXELS = { picture: 2048, mostForSquare: 64, leastForSquare: 12 };

/** Every other row and every other column, to be filled even-odd: 1 element in place of n²/2. */
export function darkSquares(n: number): string {
  let path = "";
  for (let line = 1; line < n; line += 2) path += `M0 ${line}h${n}v1H0zM${line} 0v${n}h1V0z`;
  return path;
}

export function queenTransform(column: number, row: number): string {
  return `translate(${column} ${row}) scale(.01)`;
}

/** A whole SVG file. A row with no queen is `null`. */
export function boardSvg(board: readonly (number | null)[]): string {
  const n = board.length;
  const pixels = n * Math.max(PIXELS.leastForSquare, Math.min(PIXELS.mostForSquare, Math.floor(PIXELS.picture / n)));
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${n} ${n}" width="${pixels}" height="${pixels}">`,
    `<title>Queens in columns ${board.map((column) => column ?? "none").join(", ")}</title>`,
    `<rect width="${n}" height="${n}" fill="#f1ead8"/>`,
    `<path d="${darkSquares(n)}" fill="#a9c2ad" fill-rule="evenodd"/>`,
    ...board.flatMap((column, row) =>
      column === null ? [] : `<path d="${QUEEN_PATH}" transform="${queenTransform(column, row)}" fill="#16302b"/>`,
    ),
    "</svg>\n",
  ].join("\n");
}
