import { listBytes } from "../../formats/format.js";
import { type ListLength, list, listLength } from "../../features/list/list.js";
import { MAX_MEMORY_BYTES } from "../../features/list/file/api.js";
import { writeListFile } from "../../features/list/file/write.js";
import type { Runtime } from "../../runtime/runtime.js";
import type { Order } from "./order.js";
import { freeBytes } from "./temporary-files.js";

/** What is known of a download before it starts. */
export interface Quote extends ListLength {
  /** Without gzip. */
  readonly textBytes: bigint;
  /** With gzip, an estimate. */
  readonly fileBytes: number;
  readonly place: "disk" | "memory";
  readonly room: number;
}

/** So short a file is not worth a temporary one. */
const SMALL_BYTES = 2 ** 20;
const SAMPLE_BOARDS = 1000n;

export async function quoteFor(runtime: Runtime, order: Order, signal: AbortSignal): Promise<Quote> {
  const length = await listLength(runtime, order, signal);
  const textBytes = listBytes(order.format, order.n, order.first, length.boards);
  const fileBytes = Math.ceil(Number(textBytes) * (order.gzip ? await gzipRatio(runtime, order, signal) : 1));
  const free = textBytes > SMALL_BYTES ? await freeBytes() : undefined;
  return {
    ...length,
    textBytes,
    fileBytes,
    place: free === undefined ? "memory" : "disk",
    room: free ?? MAX_MEMORY_BYTES,
  };
}

/** Compresses the first solutions of the size. */
async function gzipRatio(runtime: Runtime, order: Order, signal: AbortSignal): Promise<number> {
  const { n, format } = order;
  const sample = [];
  for await (const boards of list(runtime, { ...order, first: 1n, limit: SAMPLE_BOARDS }, { signal }))
    sample.push(boards);
  const count = BigInt(sample.reduce((sum, boards) => sum + boards.length / n, 0));
  const file = await writeListFile({ format: format.name, n, first: 1n, gzip: true }, sample, signal);
  return file.size / Math.max(1, Number(listBytes(format, n, 1n, count)));
}
