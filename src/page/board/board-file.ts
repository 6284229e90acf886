// Reads the board in a file: a puzzle, or what the page downloads, which is a solution, a list of them or a picture.

import type { Puzzle, Square } from "../../board/index.js";
import { type BoardVerdict, check, unclearSentence } from "../../features/check/index.js";
import { readPuzzle } from "../../features/solve/index.js";
import { MAX_PUZZLE_BYTES, checkPuzzleBytes } from "../../formats/puzzle/puzzle-file.js";
import type { Runtime } from "../../runtime/index.js";
import { badInput, decoderFor, errorFrom, grouped, hasCode } from "../../text/index.js";
import { MAX_DRAWN_SIZE } from "../address.js";
import { pictureTypeOf, solutionInPicture } from "./picture-file.js";

export interface BoardFile {
  /** Of a list, its first board. */
  readonly puzzle: Puzzle;
  /** How many boards it holds: Infinity for a list that was too long to read to its end. */
  readonly boards: number;
  /** The bytes of a puzzle file. */
  readonly content?: Uint8Array;
}

const HEAD_BYTES = 2 ** 16;
const GZIP_MARK = [0x1f, 0x8b];
/** So much of a list is read. A million queens take just over 16 MiB as CSV, their longest format. */
const LIST_BYTES = 20 * 2 ** 20;
/** A text with these is a puzzle that has a fault. Read as a list, it would lose its blocked squares. */
const PUZZLE_WORDS = /\{|\b(?:block|init|diag)|\bqueens?\s*[=(]/i;
/** The notations that cannot hold a blocked square, so that a wrong board in them is no mistyped puzzle. */
const QUEENS_ONLY = ["columns", "csv", "algebraic"];
/** Fewer numbers that are no solution could as well be a square, or a size. */
const MIN_WRONG_QUEENS = 4;

export async function readBoardFile(runtime: Runtime, file: Blob, signal: AbortSignal): Promise<BoardFile> {
  const head = new Uint8Array(await file.slice(0, HEAD_BYTES).arrayBuffer());
  const pictureType = pictureTypeOf(head);
  if (pictureType) return { puzzle: puzzleOf(await solutionInPicture(file, pictureType)), boards: 1 };
  const isPacked = GZIP_MARK.every((byte, index) => head[index] === byte);
  const content = isPacked ? await unpacked(file) : await bytesOf(file);
  const found = await readText(runtime, content, signal);
  const { n } = found.puzzle;
  if (n > MAX_DRAWN_SIZE) throw badInput("puzzle_too_large_for_page", { max: grouped(MAX_DRAWN_SIZE), n: grouped(n) });
  return found;
}

async function readText(runtime: Runtime, content: Uint8Array, signal: AbortSignal): Promise<BoardFile> {
  const start = decoderFor(content).decode(content.subarray(0, HEAD_BYTES), { stream: true });
  if (/"format":\s*"queens checkpoint"/.test(start)) throw badInput("open_saved_count");
  // The solution of n = 1 as columns. As a puzzle, it would be a grid of one empty square.
  if (content.length < HEAD_BYTES && start.trim() === "0") return { puzzle: puzzleOf(Uint32Array.of(0)), boards: 1 };
  try {
    checkPuzzleBytes(content.length);
    return { puzzle: await readPuzzle(runtime, content, signal), boards: 1, content };
  } catch (error) {
    const list = hasCode(error, "bad-input") && !PUZZLE_WORDS.test(start) && (await readList(runtime, content, signal));
    if (!list) throw error;
    return list;
  }
}

/** Undefined unless the text is a list of boards. */
async function readList(runtime: Runtime, content: Uint8Array, signal: AbortSignal): Promise<BoardFile | undefined> {
  const isCut = content.length > LIST_BYTES;
  const request = { chunks: [content.slice(0, LIST_BYTES)], keepsLargeBoards: true };
  const findings = await check(runtime, request, { signal }).catch((error: unknown) => {
    if (!hasCode(error, "bad-input")) throw error;
  });
  if (!findings?.boards.length) return undefined;
  const { boards, readAs, unclear, valid, invalid, duplicates } = findings;
  const [first] = boards;
  const puzzle = { n: first.n, queens: queensOf(first) };
  if (first.reason) {
    if (first.n < MIN_WRONG_QUEENS || !QUEENS_ONLY.includes(readAs.format)) return undefined;
    if (puzzle.queens.length !== first.n) throw badInput("open_bad_board", { line: first.line, reason: first.reason });
  }
  if (unclear.count > 0 && !isCut) throw errorFrom("bad-input", unclearSentence(unclear.lines[0]));
  return { puzzle, boards: isCut ? Infinity : valid + invalid + duplicates };
}

function queensOf({ n, queens, columns = new Uint32Array() }: BoardVerdict): Square[] {
  if (queens) return queens.map((square) => [Math.floor(square / n), square % n]);
  return puzzleOf(columns).queens.filter(([, column]) => column < n);
}

function puzzleOf(columns: Uint32Array): { n: number; queens: Square[] } {
  return { n: columns.length, queens: [...columns.entries()] };
}

/** It stops just past the limit of a puzzle, as a list may have gigabytes. */
async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.slice(0, MAX_PUZZLE_BYTES + 1).arrayBuffer());
}

async function unpacked(file: Blob): Promise<Uint8Array> {
  const reader = file.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let length = 0; length <= MAX_PUZZLE_BYTES;) {
      const { value: chunk } = await reader.read();
      if (!chunk) break;
      chunks.push(chunk);
      length += chunk.length;
    }
    await reader.cancel();
  } catch {
    throw badInput("open_bad_gzip");
  }
  return bytesOf(new Blob(chunks));
}
