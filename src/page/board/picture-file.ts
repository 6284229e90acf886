// Reads a solution back from a picture that the page has saved, by looking at its squares.

import { isCompletion } from "../../board/index.js";
import { badInput } from "../../text/index.js";

/** No picture of a solution is wider, or has wider squares. */
const MAX_PIXELS = { picture: 2400, square: 64 };
/** A point within a crown, as shares of her square's width and height. */
const IN_CROWN = { x: 0.5, y: 0.58 };
/** A crown has less green than this, and both kinds of square have more. */
const CROWN_GREEN = 110;

/** The media type, if the file begins as a picture does. */
export function pictureTypeOf(head: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(head);
  if (text.startsWith("PNG\r\n", 1)) return "image/png";
  return /^\s*<(?:svg|\?xml)/.test(text) ? "image/svg+xml" : undefined;
}

export async function solutionInPicture(file: Blob, type: string): Promise<Uint32Array> {
  const pixels = await pixelsOf(new Blob([file], { type })).catch(() => undefined);
  const columns = pixels && columnsIn(pixels);
  if (!columns || !isCompletion({ n: columns.length }, columns)) throw badInput("open_other_picture");
  return columns;
}

async function pixelsOf(picture: Blob): Promise<ImageData | undefined> {
  const image = new Image();
  image.src = URL.createObjectURL(picture);
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const { width, height } = image;
  if (width !== height || width > MAX_PIXELS.picture) return undefined;
  const context = new OffscreenCanvas(width, height).getContext("2d")!;
  context.drawImage(image, 0, 0);
  return context.getImageData(0, 0, width, height);
}

/** The first change of colour along the top edge gives the width of a square. */
function columnsIn({ data, width }: ImageData): Uint32Array | undefined {
  const greenAt = (x: number, y: number): number => data[4 * (Math.floor(y) * width + Math.floor(x)) + 1];
  let side = 1;
  while (side < width && Math.abs(greenAt(side, 0) - greenAt(0, 0)) < 20) side++;
  if (side > MAX_PIXELS.square || width % side !== 0) return undefined;
  const lines = Array.from({ length: width / side }, (_, line) => line);
  const crowns = lines.map((row) =>
    lines.filter((column) => greenAt((column + IN_CROWN.x) * side, (row + IN_CROWN.y) * side) < CROWN_GREEN),
  );
  return crowns.every((columns) => columns.length === 1) ? Uint32Array.from(crowns.flat()) : undefined;
}
