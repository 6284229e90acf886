// Reads one solution in any notation that Check knows, for the Go field of Solutions.

import { type Board, MAX_SEARCH_SIZE } from "../../board/index.js";
import { check } from "../../features/check/index.js";
import { faultSentence } from "../../formats/squares.js";
import type { Runtime } from "../../runtime/index.js";
import { badInput, quote, reasonOf } from "../../text/index.js";

/** Throws unless the text holds exactly one board, and that is a solution of a size whose solutions have numbers. */
export async function readBoard(runtime: Runtime, text: string, signal: AbortSignal): Promise<Board> {
  const chunks = [new TextEncoder().encode(text)];
  const { boards } = await check(runtime, { chunks }, { signal }).catch((error: unknown) => {
    // Check's advice on a text with no board is for a program's output.
    if (/^(check_(none|empty)|unclear_)/.test(reasonOf(error).key)) return { boards: [] };
    throw error;
  });
  if (boards.length === 0) throw badInput("jump_unreadable", { text: quote(text) });
  if (boards.length > 1) throw badInput("jump_several");
  const [{ n, queens, reason, clash }] = boards;
  // The board beside the field has files and ranks, so the clash is named by those.
  if (clash) throw badInput("jump_not_solution", { reason: faultSentence(clash, n, { isBesideBoard: true }) });
  if (reason) throw badInput("jump_not_solution", { reason });
  if (n > MAX_SEARCH_SIZE) throw badInput("jump_too_large", { n, max: MAX_SEARCH_SIZE });
  return queens!.map((square) => square % n);
}
