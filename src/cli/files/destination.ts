// Where boards go: to stdout or to a file, perhaps through gzip. The file's name says what it should hold.

import { type Stats, fstatSync, statSync } from "node:fs";
import { open } from "node:fs/promises";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { isCheckpoint } from "../../features/count/checkpoint/index.js";
import type { Format } from "../../formats/format.js";
import { FORMATS } from "../../formats/registry.js";
import { QueensError, quote } from "../../text/index.js";
import { hasColors, queensStyled } from "../terminal/color.js";
import { isStdoutFile, print } from "../terminal/output.js";
import { isFileName } from "./puzzle.js";
import { followLinks, quietly, writeWhole } from "./whole-file.js";

/** A piece may be overwritten as soon as the next is asked for. */
type Pieces = AsyncIterable<Uint8Array>;

type Write = (piece: Uint8Array) => Promise<void>;

const GZIP_ENDING = /\.gz$/i;
/** What follows the last point may also be a number, or the random letters of a temporary file. */
const ENDING = /^\d?[a-z][a-z\d]{0,7}$/;
const TEXT_ENDINGS = ["txt", "text", "out", "log", "dat", "tmp"];
/** No format is right for these. */
const BINARY_ENDINGS = "png jpg jpeg gif webp pdf zip 7z xz bz2 zst tar tgz xls xlsx doc docx".split(" ");
/** A checkpoint names its format within so many bytes. */
const HEAD_BYTES = 256;

/** The name of the format to write: the one that was asked for, or else the one that the file's ending implies. */
export function formatNameFor(path = "-", asked?: string, others: readonly string[] = []): string {
  const ending = extname(path.replace(GZIP_ENDING, "")).slice(1).toLowerCase();
  const names = [...FORMATS.map(({ name }) => name), ...others];
  if (asked !== undefined && !BINARY_ENDINGS.includes(ending)) return asked;
  if (names.includes(ending)) return ending;
  if (TEXT_ENDINGS.includes(ending) || !ENDING.test(ending)) return "grid";
  const endings = [".txt", ".json", ".csv", ...others.map((name) => `.${name}`)].join(", ");
  const otherwise = BINARY_ENDINGS.includes(ending) ? "" : ", or name a format with --format";
  throw new QueensError(
    "bad-input",
    `This command cannot write a ${quote(`.${ending}`)} file: use one of the endings ${endings}${otherwise}.`,
  );
}

/** Refuses to write over the puzzle that the command reads, or over a checkpoint. */
export async function refuseOverwrite(path = "-", puzzle: string): Promise<void> {
  const old = (await isStdout(path)) ? undefined : statusOf(path);
  if (!old?.isFile()) return;
  const input = puzzle === "-" ? fstatSync(0) : isFileName(puzzle) ? statusOf(puzzle) : undefined;
  const isInput = input?.dev === old.dev && input.ino === old.ino;
  if (!isInput && !isCheckpoint(await headOf(path))) return;
  const what = isInput ? "the puzzle that this command reads" : "a checkpoint";
  throw new QueensError("bad-input", `${JSON.stringify(path)} is ${what}, so it is left alone: give -o another name.`);
}

/** False for a terminal or a pipe on stdout. */
export async function isFile(path: string): Promise<boolean> {
  return isStdoutFile || !(await isStdout(path));
}

export async function isStdout(path: string): Promise<boolean> {
  return path === "-" || path === "/dev/stdout" || (await followLinks(path)).descriptor === process.stdout.fd;
}

/** With their `format`, boards on a terminal have their queens in colour. */
export async function writeTo(path: string, pieces: Pieces, format?: Format): Promise<void> {
  const produce = (write: Write): Promise<void> =>
    GZIP_ENDING.test(path)
      ? pipeline(copies(pieces), createGzip(), (zipped: Pieces) => copy(zipped, write))
      : copy(pieces, write);
  if (!(await isStdout(path))) return writeWhole(path, produce);
  if (!format || !hasColors()) return produce(print);
  return produce((piece) => print(queensStyled(format, Buffer.from(piece).toString())));
}

export async function* encoded(pieces: Iterable<string>): Pieces {
  for (const piece of pieces) yield Buffer.from(piece);
}

/** Why a file cannot be reached is said when it is opened. */
function statusOf(path: string): Stats | undefined {
  return quietly(() => statSync(path));
}

async function headOf(path: string): Promise<string> {
  const file = await open(path).catch(() => undefined);
  const read = await file?.read(Buffer.alloc(HEAD_BYTES)).finally(() => file.close());
  return read?.buffer.toString() ?? "";
}

async function copy(pieces: Pieces, write: Write): Promise<void> {
  for await (const piece of pieces) await write(piece);
}

/** A stream keeps what it is given for a while. */
async function* copies(pieces: Pieces): Pieces {
  for await (const piece of pieces) yield piece.slice();
}
