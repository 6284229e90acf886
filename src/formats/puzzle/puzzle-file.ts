import type { Puzzle } from "../../board/index.js";
import { badInput, decoderFor, plainText } from "../../text/index.js";
import { linesThatCount, parseFen, parseGrid } from "./drawn.js";
import { parseNamed } from "./named.js";

export const MAX_PUZZLE_BYTES = 64 * 2 ** 20;
/** How much of a file's start decides its format. */
const HEAD_LENGTH = 2 ** 16;

const CODE_FENCE = /^```.*/gm;

export function checkPuzzleBytes(bytes: number): void {
  if (bytes > MAX_PUZZLE_BYTES) throw badInput("file_too_large");
}

/** The content tells the format, whatever the file is called. */
export function parsePuzzle(content: Uint8Array | string): Puzzle {
  checkPuzzleBytes(content.length);
  const decoded = typeof content === "string" ? content : decoderFor(content).decode(content);
  if (decoded.includes("\0")) throw badInput("file_not_text");
  const text = plainText(decoded).replace(/\r\n?/g, "\n").replace(CODE_FENCE, "");
  const [first] = linesThatCount(text.slice(0, HEAD_LENGTH));
  if (!first && text.length <= HEAD_LENGTH) throw badInput("file_empty");
  if (!first || /[=:{[]|^\/\*|^(?:letting|language|n\b)/i.test(first.text)) return parseNamed(text);
  return (/^\w+\//.test(first.text) && !first.text.includes("//") ? parseFen : parseGrid)(linesThatCount(text));
}
