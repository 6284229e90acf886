import { wrap } from "comlink";
import type { PackedBoards } from "../../../board/board.js";
import { type Outcome, valueOf } from "../../../runtime/outcome.js";
import { QueensError, cancelled } from "../../../text/errors.js";
import type { FileApi, FileSpec } from "./api.js";

/** Has a worker of its own write the boards to a file. `onGrowth` is told the file's length. */
export async function writeListFile(
  spec: FileSpec,
  parts: AsyncIterable<PackedBoards> | Iterable<PackedBoards>,
  signal: AbortSignal,
  onGrowth?: (bytes: number) => void,
): Promise<Blob> {
  if (signal.aborted) throw cancelled();
  const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  const api = wrap<FileApi>(worker);
  // Comlink's calls hang when a worker ends.
  let ending: QueensError | undefined;
  let rejectCall: ((error: QueensError) => void) | undefined;
  const end = (reason: QueensError): void => {
    ending ??= reason;
    rejectCall?.(ending);
  };
  const call = async <Value>(reply: Promise<Outcome<Value>>): Promise<Value> =>
    valueOf(
      await new Promise<Outcome<Value>>((resolve, reject) => {
        rejectCall = reject;
        if (ending) reject(ending);
        reply.then(resolve, reject);
      }),
    );
  const abort = (): void => end(cancelled());
  signal.addEventListener("abort", abort);
  worker.addEventListener("error", ({ message }) => {
    end(new QueensError("worker-failed", `The worker that writes the file failed: ${message || "it did not load"}.`));
  });

  try {
    await call(api.open(spec));
    for await (const boards of parts) {
      const bytes = await call(api.add(boards));
      onGrowth?.(bytes);
    }
    return await call(api.finish());
  } finally {
    signal.removeEventListener("abort", abort);
    worker.terminate();
  }
}
