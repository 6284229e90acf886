// Bare `queens`: asks for n, then shows the solutions one at a time.

import { createInterface } from "node:readline";
import { type Board, MAX_SEARCH_SIZE, parseSize } from "../../board/index.js";
import { batch, batchAfter, batchBefore } from "../../features/list/index.js";
import { boardText, grid } from "../../formats/format.js";
import { cancelled, counted, messageOf, noSolution, say } from "../../text/index.js";
import type { Context } from "../context.js";
import { queensStyled } from "../terminal/color.js";
import { keysPressed } from "../terminal/keyboard.js";
import { CLEAR_SCREEN, print } from "../terminal/output.js";

const KEYS_HINT = "Any key: next · ←: previous · q: quit\n";
const BACK_KEYS: readonly (string | undefined)[] = ["left", "up", "backspace", "p"];

export async function browse(context: Context): Promise<void> {
  const n = await askSize();
  if (n === null) return print("\n");
  await print("Searching…\n");
  const [first] = await batch(context.runtime, { n, limit: 1 }, context.signal);
  await (first ? showSolutions(context, first) : print(`${say(noSolution(n))}\n`));
}

/** Asks until the answer is a size. Null when the input ends first. */
async function askSize(): Promise<number | null> {
  const prompt = `Board size n (1 to ${MAX_SEARCH_SIZE}): `;
  const lines = createInterface({ input: process.stdin, output: process.stdout, prompt });
  let interrupted = false;
  lines.on("SIGINT", () => {
    interrupted = true;
    lines.close();
  });
  try {
    lines.prompt();
    for await (const line of lines) {
      try {
        return parseSize(line, MAX_SEARCH_SIZE);
      } catch (error) {
        await print(`${messageOf(error)}\n`);
        lines.prompt();
      }
    }
  } finally {
    lines.close();
  }
  if (interrupted) throw cancelled();
  return null;
}

async function showSolutions({ runtime, signal }: Context, first: Board): Promise<void> {
  let board = first;
  let number = 1n;
  const show = (): Promise<void> =>
    print(CLEAR_SCREEN + queensStyled(grid, boardText(grid, board, number)) + KEYS_HINT);
  for await (const key of keysPressed(signal, show)) {
    const back = BACK_KEYS.includes(key.name);
    const [neighbour] = await (back ? batchBefore : batchAfter)(runtime, board, 1, signal);
    if (neighbour) {
      board = neighbour;
      number += back ? -1n : 1n;
      await show();
    } else if (!back) {
      return print(`That was the last one: n = ${board.length} has ${say(counted(number, "solution"))}.\n`);
    }
  }
}
