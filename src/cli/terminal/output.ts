import { type Param, QueensError, say } from "../../text/index.js";

export const CLEAR_SCREEN = "\x1b[H\x1b[2J";

/** The reader of stdout has gone, as `head` does. That ends a run quietly. */
export class ClosedPipe extends Error {}

// Each write reports its own error; without a listener the stream would throw it as well.
process.stdout.on("error", () => {});
process.stderr.on("error", () => {});

/** Resolves when stdout has taken the data, so that a slow reader holds the writer back. */
export function print(data: string | Uint8Array): Promise<void> {
  return new Promise((resolve, reject) => {
    process.stdout.write(data, (error?: NodeJS.ErrnoException | null) => {
      if (!error) resolve();
      else if (error.code === "EPIPE" || error.code === "ECONNRESET") reject(new ClosedPipe());
      else reject(new QueensError("failed", `The output could not be written: ${error.message}.`));
    });
  });
}

/** A remark for the person, kept out of the results. It may quote a mistyped address, but never its password. */
export function remark(sentence: Param): void {
  process.stderr.write(`${say(sentence).replace(/(:\/\/[^\s:]*:)\S*?(@(?!\S*@)|…)/g, "$1***$2")}\n`);
}
