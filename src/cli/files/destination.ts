// Where a list goes: stdout or a file, perhaps through gzip.

import { fstatSync } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import { print } from "../terminal/output.js";
import { writeWhole } from "./whole-file.js";

/** A piece may be overwritten as soon as the next is asked for. */
type Pieces = AsyncIterable<Uint8Array>;

const STDOUT_NAMES = new Set(["-", "/dev/stdout"]);

/** False for a terminal or a pipe on stdout. */
export function isFile(path: string): boolean {
  return !STDOUT_NAMES.has(path) || fstatSync(process.stdout.fd).isFile();
}

export function writeTo(path: string, pieces: Pieces): Promise<void> {
  if (STDOUT_NAMES.has(path)) return copy(pieces, print);
  return writeWhole(path, (write) =>
    /\.gz$/i.test(path)
      ? pipeline(copies(pieces), createGzip(), (zipped: Pieces) => copy(zipped, write))
      : copy(pieces, write),
  );
}

async function copy(pieces: Pieces, write: (piece: Uint8Array) => Promise<void>): Promise<void> {
  for await (const piece of pieces) await write(piece);
}

/** A stream keeps what it is given for a while. */
async function* copies(pieces: Pieces): Pieces {
  for await (const piece of pieces) yield piece.slice();
}
